import { api } from "../api/client";
import { dataOf } from "../api/http";
import { requestBody, type Setup } from "../setup/model";

export async function invite(id: string, user: string): Promise<void> {
  await api.POST("/games/{id}/invitations", { params: { path: { id } }, body: { user } });
}

/** Withdraw an invitation, or decline one's own. */
export async function endInvitation(id: string, user: string): Promise<void> {
  await api.DELETE("/games/{id}/invitations/{user}", { params: { path: { id, user } } });
}

/** Open a room with a seat held for the user, and return its address. A refusal leaves no room. */
export async function inviteToNewGame(setup: Setup, user: string): Promise<string> {
  const body = { mode: "online", ...requestBody(setup) } as const;
  const { id } = await dataOf(api.POST("/games", { body }));
  try {
    await invite(id, user);
  } catch (error) {
    await api.POST("/games/{id}/leave", { params: { path: { id } } });
    throw error;
  }
  return `/g/${id}`;
}
