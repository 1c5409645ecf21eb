openapi: 3.0.3
info:
  title: Liar's Dice
  version: '1'
  description: 'Get a token from `POST /api/v1/auth/guest` and send it as `Authorization:
    Bearer <token>`. Errors are `application/problem+json`, in the language of `Accept-Language`.'
paths:
  /api/v1/auth/guest:
    post:
      operationId: create_guest
      description: Get a token with no sign-up. Without a name, the guest is given
        one.
      summary: Play as a guest
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestRequest'
      security:
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/auth/login:
    post:
      operationId: login
      description: Get a new token. Those on other devices stay valid. After a lost
        answer, send it again.
      summary: Log in
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginRequest'
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/auth/logout:
    post:
      operationId: logout
      description: End this token and its streams. A guest cannot come back afterwards.
      summary: Log out
      tags:
      - auth
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/auth/password:
    post:
      operationId: change_password
      description: Every other token of the user ends. After a lost answer, send it
        again.
      summary: Change the password
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordRequest'
        required: true
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/auth/recover:
    post:
      operationId: recover
      description: |-
        Spend its recovery code on a new password, and log in. Every other token ends.
        After a lost answer, log in with the new password.
      summary: Recover an account
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoverRequest'
        required: true
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/auth/recovery_code:
    get:
      operationId: get_recovery_status
      summary: See whether you have a recovery code
      tags:
      - auth
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryStatus'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    post:
      operationId: create_recovery_code
      description: It can replace a forgotten password, once. Any earlier code ends.
      summary: Make a recovery code
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RecoveryCodeRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewRecoveryCode'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/auth/register:
    post:
      operationId: register
      description: |-
        Make an account. With a guest's token, that guest is upgraded and keeps their games.
        After a lost answer, send it again with the same token or `Idempotency-Key`.
      summary: Register
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key, username and password logs in to
          the same account.
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CredentialsRequest'
        required: true
      security:
      - bearer: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/bots:
    get:
      operationId: bots_list
      description: Newest first. Invite one to a room as you would a person.
      summary: List the bots that are online
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: From the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 20
      tags:
      - bots
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotPage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/drills/{id}:
    get:
      operationId: drills_retrieve
      description: One of your mistakes, or a graded position.
      summary: Read a drill
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drills
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Drill'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/drills/{id}/answer:
    post:
      operationId: drills_answer
      description: |-
        The move is judged as in a review. Only your first answer since the drill fell due counts,
        so this is safe to repeat.
      summary: Answer a drill
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - drills
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrillMoveRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrillAnswer'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/drills/daily:
    get:
      operationId: drills_daily
      description: The same for everyone until midnight in UTC. Answer it as any drill.
      summary: Get the daily position
      tags:
      - drills
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Daily'
          description: ''
          links:
            drills_retrieve:
              $ref: '#/components/links/drills_retrieve'
            drills_answer:
              $ref: '#/components/links/drills_answer'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games:
    get:
      operationId: games_list
      description: Newest first.
      summary: List your games
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: From the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 20
      - in: query
        name: mode
        schema:
          $ref: '#/components/schemas/Mode'
      - in: query
        name: my_turn
        schema:
          type: boolean
        description: Whether you may move in the game now.
      - in: query
        name: preset
        schema:
          $ref: '#/components/schemas/PresetName'
      - in: query
        name: result
        schema:
          $ref: '#/components/schemas/Result'
      - in: query
        name: resumable
        schema:
          type: boolean
          default: false
        description: Only lobbies and live games in which you still sit, the last
          active first.
      - in: query
        name: since
        schema:
          type: string
          example: '2026-12-25'
        description: Created at or after this time or day (UTC).
      - in: query
        name: status
        schema:
          $ref: '#/components/schemas/Status'
      - in: query
        name: until
        schema:
          type: string
          example: '2026-12-25'
        description: Created at or before this time or day (UTC).
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    post:
      operationId: games_create
      description: It waits in the lobby, with you in seat 0 as host.
      summary: Make a game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGameRequest'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          links:
            games_retrieve:
              $ref: '#/components/links/games_retrieve'
            games_partial_update:
              $ref: '#/components/links/games_partial_update'
            games_call_create:
              $ref: '#/components/links/games_call_create'
            games_challenge_create:
              $ref: '#/components/links/games_challenge_create'
            games_continue_create:
              $ref: '#/components/links/games_continue_create'
            games_events_retrieve:
              $ref: '#/components/links/games_events_retrieve'
            games_exact_create:
              $ref: '#/components/links/games_exact_create'
            games_export_retrieve:
              $ref: '#/components/links/games_export_retrieve'
            games_hand_retrieve:
              $ref: '#/components/links/games_hand_retrieve'
            games_hint_retrieve:
              $ref: '#/components/links/games_hint_retrieve'
            games_invitations_create:
              $ref: '#/components/links/games_invitations_create'
            games_invitations_destroy:
              $ref: '#/components/links/games_invitations_destroy'
            games_join_create:
              $ref: '#/components/links/games_join_create'
            games_kick_create:
              $ref: '#/components/links/games_kick_create'
            games_leave_create:
              $ref: '#/components/links/games_leave_create'
            games_pause_create:
              $ref: '#/components/links/games_pause_create'
            games_rematch_create:
              $ref: '#/components/links/games_rematch_create'
            games_reports_create:
              $ref: '#/components/links/games_reports_create'
            games_resume_create:
              $ref: '#/components/links/games_resume_create'
            games_review_retrieve:
              $ref: '#/components/links/games_review_retrieve'
            games_review_move:
              $ref: '#/components/links/games_review_move'
            games_retry_position:
              $ref: '#/components/links/games_retry_position'
            games_retry:
              $ref: '#/components/links/games_retry'
            games_say_create:
              $ref: '#/components/links/games_say_create'
            games_solo_rating:
              $ref: '#/components/links/games_solo_rating'
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
            me_blocks_update:
              $ref: '#/components/links/me_blocks_update'
            me_blocks_destroy:
              $ref: '#/components/links/me_blocks_destroy'
            rename_bot:
              $ref: '#/components/links/rename_bot'
            delete_bot:
              $ref: '#/components/links/delete_bot'
            replace_bot_token:
              $ref: '#/components/links/replace_bot_token'
            me_following_update:
              $ref: '#/components/links/me_following_update'
            me_following_destroy:
              $ref: '#/components/links/me_following_destroy'
            me_relations_retrieve:
              $ref: '#/components/links/me_relations_retrieve'
            rooms_retrieve:
              $ref: '#/components/links/rooms_retrieve'
            rooms_join_create:
              $ref: '#/components/links/rooms_join_create'
            users_retrieve:
              $ref: '#/components/links/users_retrieve'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}:
    get:
      operationId: games_retrieve
      description: The game as you may know it. Anyone with its id may watch.
      summary: Read a game
      parameters:
      - in: query
        name: at
        schema:
          type: integer
          minimum: 1
        description: The game as it was at a version.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    patch:
      operationId: games_partial_update
      description: |-
        For the host, in the lobby, except in quick play. Outside online games, `pace` may change
        at any time.
      summary: Change the setup
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedSetupChangeRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/call:
    post:
      operationId: games_call_create
      description: Open the round, or raise the standing call.
      summary: Make a call
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CallRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          links:
            games_retrieve:
              $ref: '#/components/links/games_retrieve'
            games_partial_update:
              $ref: '#/components/links/games_partial_update'
            games_call_create:
              $ref: '#/components/links/games_call_create'
            games_challenge_create:
              $ref: '#/components/links/games_challenge_create'
            games_continue_create:
              $ref: '#/components/links/games_continue_create'
            games_events_retrieve:
              $ref: '#/components/links/games_events_retrieve'
            games_exact_create:
              $ref: '#/components/links/games_exact_create'
            games_export_retrieve:
              $ref: '#/components/links/games_export_retrieve'
            games_hand_retrieve:
              $ref: '#/components/links/games_hand_retrieve'
            games_hint_retrieve:
              $ref: '#/components/links/games_hint_retrieve'
            games_invitations_create:
              $ref: '#/components/links/games_invitations_create'
            games_invitations_destroy:
              $ref: '#/components/links/games_invitations_destroy'
            games_join_create:
              $ref: '#/components/links/games_join_create'
            games_kick_create:
              $ref: '#/components/links/games_kick_create'
            games_leave_create:
              $ref: '#/components/links/games_leave_create'
            games_pause_create:
              $ref: '#/components/links/games_pause_create'
            games_rematch_create:
              $ref: '#/components/links/games_rematch_create'
            games_reports_create:
              $ref: '#/components/links/games_reports_create'
            games_resume_create:
              $ref: '#/components/links/games_resume_create'
            games_review_retrieve:
              $ref: '#/components/links/games_review_retrieve'
            games_review_move:
              $ref: '#/components/links/games_review_move'
            games_retry_position:
              $ref: '#/components/links/games_retry_position'
            games_retry:
              $ref: '#/components/links/games_retry'
            games_say_create:
              $ref: '#/components/links/games_say_create'
            games_solo_rating:
              $ref: '#/components/links/games_solo_rating'
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
            me_blocks_update:
              $ref: '#/components/links/me_blocks_update'
            me_blocks_destroy:
              $ref: '#/components/links/me_blocks_destroy'
            rename_bot:
              $ref: '#/components/links/rename_bot'
            delete_bot:
              $ref: '#/components/links/delete_bot'
            replace_bot_token:
              $ref: '#/components/links/replace_bot_token'
            me_following_update:
              $ref: '#/components/links/me_following_update'
            me_following_destroy:
              $ref: '#/components/links/me_following_destroy'
            me_relations_retrieve:
              $ref: '#/components/links/me_relations_retrieve'
            rooms_retrieve:
              $ref: '#/components/links/rooms_retrieve'
            rooms_join_create:
              $ref: '#/components/links/rooms_join_create'
            users_retrieve:
              $ref: '#/components/links/users_retrieve'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/challenge:
    post:
      operationId: games_challenge_create
      description: Say that the standing call is too high, and reveal the dice.
      summary: Challenge the call
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          links:
            games_retrieve:
              $ref: '#/components/links/games_retrieve'
            games_partial_update:
              $ref: '#/components/links/games_partial_update'
            games_call_create:
              $ref: '#/components/links/games_call_create'
            games_challenge_create:
              $ref: '#/components/links/games_challenge_create'
            games_continue_create:
              $ref: '#/components/links/games_continue_create'
            games_events_retrieve:
              $ref: '#/components/links/games_events_retrieve'
            games_exact_create:
              $ref: '#/components/links/games_exact_create'
            games_export_retrieve:
              $ref: '#/components/links/games_export_retrieve'
            games_hand_retrieve:
              $ref: '#/components/links/games_hand_retrieve'
            games_hint_retrieve:
              $ref: '#/components/links/games_hint_retrieve'
            games_invitations_create:
              $ref: '#/components/links/games_invitations_create'
            games_invitations_destroy:
              $ref: '#/components/links/games_invitations_destroy'
            games_join_create:
              $ref: '#/components/links/games_join_create'
            games_kick_create:
              $ref: '#/components/links/games_kick_create'
            games_leave_create:
              $ref: '#/components/links/games_leave_create'
            games_pause_create:
              $ref: '#/components/links/games_pause_create'
            games_rematch_create:
              $ref: '#/components/links/games_rematch_create'
            games_reports_create:
              $ref: '#/components/links/games_reports_create'
            games_resume_create:
              $ref: '#/components/links/games_resume_create'
            games_review_retrieve:
              $ref: '#/components/links/games_review_retrieve'
            games_review_move:
              $ref: '#/components/links/games_review_move'
            games_retry_position:
              $ref: '#/components/links/games_retry_position'
            games_retry:
              $ref: '#/components/links/games_retry'
            games_say_create:
              $ref: '#/components/links/games_say_create'
            games_solo_rating:
              $ref: '#/components/links/games_solo_rating'
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
            me_blocks_update:
              $ref: '#/components/links/me_blocks_update'
            me_blocks_destroy:
              $ref: '#/components/links/me_blocks_destroy'
            rename_bot:
              $ref: '#/components/links/rename_bot'
            delete_bot:
              $ref: '#/components/links/delete_bot'
            replace_bot_token:
              $ref: '#/components/links/replace_bot_token'
            me_following_update:
              $ref: '#/components/links/me_following_update'
            me_following_destroy:
              $ref: '#/components/links/me_following_destroy'
            me_relations_retrieve:
              $ref: '#/components/links/me_relations_retrieve'
            rooms_retrieve:
              $ref: '#/components/links/rooms_retrieve'
            rooms_join_create:
              $ref: '#/components/links/rooms_join_create'
            users_retrieve:
              $ref: '#/components/links/users_retrieve'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/continue:
    post:
      operationId: games_continue_create
      description: Go on to the next round, or let the next CPU move. Online, this
        marks you ready.
      summary: Continue
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/events:
    get:
      operationId: games_events_retrieve
      description: Hands, the secret and hashes are added once it is over.
      summary: List a game's events
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
          default: 0
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 500
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/exact:
    post:
      operationId: games_exact_create
      description: Say that the standing call is exactly right, and reveal the dice.
      summary: Say exact
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/export:
    get:
      operationId: games_export_retrieve
      description: The whole game, for `liarsdice verify`. Only once it is over.
      summary: Export a game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/hand:
    get:
      operationId: games_hand_retrieve
      description: In pass-and-play, those of the seat whose turn it is.
      summary: Read your dice
      parameters:
      - in: query
        name: expected_version
        schema:
          type: integer
          minimum: 0
          nullable: true
        description: 'The version you last saw. If play has moved on since: `stale_version`.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hand'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/hint:
    get:
      operationId: games_hint_retrieve
      description: The odds and a suggestion for your turn, from your seat's knowledge
        alone.
      summary: Get a hint
      parameters:
      - in: query
        name: expected_version
        schema:
          type: integer
          minimum: 0
          nullable: true
        description: 'The version you last saw. If play has moved on since: `stale_version`.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/invitations:
    post:
      operationId: games_invitations_create
      description: |-
        For the host of an online lobby, except in quick play. A free seat is held for them, which
        they take with `POST /games/{id}/join`.
      summary: Invite a player
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/invitations/{user}:
    delete:
      operationId: games_invitations_destroy
      description: |-
        For the invited player or the host. It frees the held seat, a rematch's too. If none is
        held, as when they have joined, nothing changes.
      summary: Decline or withdraw an invitation
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: query
        name: expected_version
        schema:
          type: integer
          minimum: 0
          nullable: true
        description: 'The version you last saw. If play has moved on since: `stale_version`.'
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/join:
    post:
      operationId: games_join_create
      description: Come back after being away; in the lobby, set your seed. If the
        view has `can_join`, sit down.
      summary: Take your seat
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/kick:
    post:
      operationId: games_kick_create
      description: |-
        For the host, except in quick play. The player cannot join again, unless invited. For a seat
        that is only held, it just withdraws the invitation.
      summary: Remove a player from the lobby
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KickRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/leave:
    post:
      operationId: games_leave_create
      description: |-
        Online, free your lobby seat or give your seat to a CPU for good. Otherwise, abandon.
        This also declines a seat that is held for you.
      summary: Leave the game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          links:
            games_retrieve:
              $ref: '#/components/links/games_retrieve'
            games_partial_update:
              $ref: '#/components/links/games_partial_update'
            games_call_create:
              $ref: '#/components/links/games_call_create'
            games_challenge_create:
              $ref: '#/components/links/games_challenge_create'
            games_continue_create:
              $ref: '#/components/links/games_continue_create'
            games_events_retrieve:
              $ref: '#/components/links/games_events_retrieve'
            games_exact_create:
              $ref: '#/components/links/games_exact_create'
            games_export_retrieve:
              $ref: '#/components/links/games_export_retrieve'
            games_hand_retrieve:
              $ref: '#/components/links/games_hand_retrieve'
            games_hint_retrieve:
              $ref: '#/components/links/games_hint_retrieve'
            games_invitations_create:
              $ref: '#/components/links/games_invitations_create'
            games_invitations_destroy:
              $ref: '#/components/links/games_invitations_destroy'
            games_join_create:
              $ref: '#/components/links/games_join_create'
            games_kick_create:
              $ref: '#/components/links/games_kick_create'
            games_leave_create:
              $ref: '#/components/links/games_leave_create'
            games_pause_create:
              $ref: '#/components/links/games_pause_create'
            games_rematch_create:
              $ref: '#/components/links/games_rematch_create'
            games_reports_create:
              $ref: '#/components/links/games_reports_create'
            games_resume_create:
              $ref: '#/components/links/games_resume_create'
            games_review_retrieve:
              $ref: '#/components/links/games_review_retrieve'
            games_review_move:
              $ref: '#/components/links/games_review_move'
            games_retry_position:
              $ref: '#/components/links/games_retry_position'
            games_retry:
              $ref: '#/components/links/games_retry'
            games_say_create:
              $ref: '#/components/links/games_say_create'
            games_solo_rating:
              $ref: '#/components/links/games_solo_rating'
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
            me_blocks_update:
              $ref: '#/components/links/me_blocks_update'
            me_blocks_destroy:
              $ref: '#/components/links/me_blocks_destroy'
            rename_bot:
              $ref: '#/components/links/rename_bot'
            delete_bot:
              $ref: '#/components/links/delete_bot'
            replace_bot_token:
              $ref: '#/components/links/replace_bot_token'
            me_following_update:
              $ref: '#/components/links/me_following_update'
            me_following_destroy:
              $ref: '#/components/links/me_following_destroy'
            me_relations_retrieve:
              $ref: '#/components/links/me_relations_retrieve'
            rooms_retrieve:
              $ref: '#/components/links/rooms_retrieve'
            rooms_join_create:
              $ref: '#/components/links/rooms_join_create'
            users_retrieve:
              $ref: '#/components/links/users_retrieve'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/pause:
    post:
      operationId: games_pause_create
      description: Stop the CPUs and refuse moves until you resume. Not online.
      summary: Pause the game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/rematch:
    post:
      operationId: games_rematch_create
      description: |-
        Sit down in the game's follow-up: an unlisted lobby with the same setup, a new secret and
        a seat held for each player. If the last one is over, this opens another.
      summary: Ask for a rematch
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/reports:
    post:
      operationId: games_reports_create
      description: |-
        Name the seat that they played. Only the moderators see a report.
        You can report a player once for each reason in a game. The same report again writes nothing.
      summary: Report a player
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/resume:
    post:
      operationId: games_resume_create
      description: End your own pause. A moderator's freeze cannot be lifted this
        way.
      summary: Resume the game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VersionedRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/review:
    get:
      operationId: games_review_retrieve
      description: Every move judged, and luck set apart from decisions. Only once
        the game is over.
      summary: Review a game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/review/{version}:
    get:
      operationId: games_review_move
      description: |-
        What the calls had said about each opponent's dice, and what Hard does with other hands.
        Only once the game is over.
      summary: Look closer at one move
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: version
        schema:
          type: integer
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveDetail'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/review/{version}/retry:
    get:
      operationId: games_retry_position
      description: The position before it, as its seat saw it. Only once the game
        is over.
      summary: Go back to a move
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: version
        schema:
          type: integer
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Question'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    post:
      operationId: games_retry
      description: It is judged as the review would have judged it. Nothing is stored.
      summary: Try another move
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: version
        schema:
          type: integer
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrillMoveRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JudgedMove'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/say:
    post:
      operationId: games_say_create
      description: From a seat, during play and for five minutes after the finish.
        It makes no move stale.
      summary: Say a phrase
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SayRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/solo_rating:
    get:
      operationId: games_solo_rating
      description: It follows the game's end by a second or two.
      summary: Read what a game did to a solo rating
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SoloOutcome'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/start:
    post:
      operationId: games_start_create
      description: For the host, or any player once a slow game is full. CPUs fill
        the empty seats.
      summary: Start the game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          links:
            games_retrieve:
              $ref: '#/components/links/games_retrieve'
            games_partial_update:
              $ref: '#/components/links/games_partial_update'
            games_call_create:
              $ref: '#/components/links/games_call_create'
            games_challenge_create:
              $ref: '#/components/links/games_challenge_create'
            games_continue_create:
              $ref: '#/components/links/games_continue_create'
            games_events_retrieve:
              $ref: '#/components/links/games_events_retrieve'
            games_exact_create:
              $ref: '#/components/links/games_exact_create'
            games_export_retrieve:
              $ref: '#/components/links/games_export_retrieve'
            games_hand_retrieve:
              $ref: '#/components/links/games_hand_retrieve'
            games_hint_retrieve:
              $ref: '#/components/links/games_hint_retrieve'
            games_invitations_create:
              $ref: '#/components/links/games_invitations_create'
            games_invitations_destroy:
              $ref: '#/components/links/games_invitations_destroy'
            games_join_create:
              $ref: '#/components/links/games_join_create'
            games_kick_create:
              $ref: '#/components/links/games_kick_create'
            games_leave_create:
              $ref: '#/components/links/games_leave_create'
            games_pause_create:
              $ref: '#/components/links/games_pause_create'
            games_rematch_create:
              $ref: '#/components/links/games_rematch_create'
            games_reports_create:
              $ref: '#/components/links/games_reports_create'
            games_resume_create:
              $ref: '#/components/links/games_resume_create'
            games_review_retrieve:
              $ref: '#/components/links/games_review_retrieve'
            games_review_move:
              $ref: '#/components/links/games_review_move'
            games_retry_position:
              $ref: '#/components/links/games_retry_position'
            games_retry:
              $ref: '#/components/links/games_retry'
            games_say_create:
              $ref: '#/components/links/games_say_create'
            games_solo_rating:
              $ref: '#/components/links/games_solo_rating'
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
            me_blocks_update:
              $ref: '#/components/links/me_blocks_update'
            me_blocks_destroy:
              $ref: '#/components/links/me_blocks_destroy'
            rename_bot:
              $ref: '#/components/links/rename_bot'
            delete_bot:
              $ref: '#/components/links/delete_bot'
            replace_bot_token:
              $ref: '#/components/links/replace_bot_token'
            me_following_update:
              $ref: '#/components/links/me_following_update'
            me_following_destroy:
              $ref: '#/components/links/me_following_destroy'
            me_relations_retrieve:
              $ref: '#/components/links/me_relations_retrieve'
            rooms_retrieve:
              $ref: '#/components/links/rooms_retrieve'
            rooms_join_create:
              $ref: '#/components/links/rooms_join_create'
            users_retrieve:
              $ref: '#/components/links/users_retrieve'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/{id}/stream:
    get:
      operationId: games_stream_retrieve
      description: The first frame comes at once; none is skipped or repeated.
      summary: Follow a game live
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
          minimum: 0
        description: The last version you have. The first frame holds the events after
          it.
      - in: query
        name: after
        schema:
          type: integer
          minimum: 0
        description: As `Last-Event-ID`, which wins over it.
      - in: query
        name: background
        schema:
          type: boolean
          default: false
        description: Nobody is looking at this stream, so it holds back no push.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
                x-data:
                  $ref: '#/components/schemas/StreamUpdate'
          description: 'Frames of `event: update`, `id: <version>` and `data: <StreamUpdate
            as JSON>`.'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/games/export:
    get:
      operationId: games_export_list
      description: For a spreadsheet, newest first.
      summary: Export your games as CSV
      parameters:
      - in: query
        name: mode
        schema:
          $ref: '#/components/schemas/Mode'
      - in: query
        name: preset
        schema:
          $ref: '#/components/schemas/PresetName'
      - in: query
        name: result
        schema:
          $ref: '#/components/schemas/Result'
      - in: query
        name: since
        schema:
          type: string
          example: '2026-12-25'
        description: Created at or after this time or day (UTC).
      - in: query
        name: status
        schema:
          $ref: '#/components/schemas/Status'
      - in: query
        name: until
        schema:
          type: string
          example: '2026-12-25'
        description: Created at or before this time or day (UTC).
      tags:
      - games
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/leaderboard:
    get:
      operationId: leaderboard_list
      description: Established players first, then provisional ones, each best first.
        Follow `next` whole.
      summary: Read the leaderboard
      parameters:
      - in: query
        name: after
        schema:
          type: string
          minLength: 1
        description: From the last page's `next`. With it, no player is met twice.
      - in: query
        name: bots
        schema:
          type: boolean
          default: false
        description: The bots' leaderboard, in place of people's.
      - in: query
        name: cursor
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
        description: How many to skip, without `after`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      tags:
      - leaderboard
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/leaderboard/solo:
    get:
      operationId: leaderboard_solo
      description: Ratings from games against the computer, guests' included. Established
        players come first.
      summary: Read the solo leaderboard
      parameters:
      - in: query
        name: cursor
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
        description: How many to skip.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 50
      tags:
      - leaderboard
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SoloLeaderboard'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me:
    get:
      operationId: get_me
      summary: Read the caller
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    patch:
      operationId: rename_me
      summary: Change the display name
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedRenameRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/User'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    delete:
      operationId: erase_me
      description: Remove the name, username, password and tokens for good. Games
        stay, without the name.
      summary: Erase the account
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EraseRequest'
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/blocks:
    get:
      operationId: me_blocks_list
      description: The latest first.
      summary: List the players whom you block
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: From the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 20
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonPage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/blocks/{user}:
    put:
      operationId: me_blocks_update
      description: |-
        This stops their invitations, rematches and talk, and keeps you apart in quick play.
        They are not told.
      summary: Block a player
      parameters:
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    delete:
      operationId: me_blocks_destroy
      summary: Unblock a player
      parameters:
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/bots:
    get:
      operationId: my_bots_list
      summary: List your bots
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BotPage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    post:
      operationId: create_bot
      description: For a registered player, who may have ten. Its token can only play,
        and is shown once.
      summary: Make a bot
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key gives the same bot a new token.
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BotNameRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/bots/{id}:
    patch:
      operationId: rename_bot
      summary: Rename a bot of yours
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedBotNameRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Bot'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    delete:
      operationId: delete_bot
      description: 'It is erased as an account is: CPUs take its seats, and its games
        stay, without the name.'
      summary: Delete a bot of yours
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/bots/{id}/token:
    post:
      operationId: replace_bot_token
      description: The old one ends at once.
      summary: Replace a bot's token
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/drills:
    get:
      operationId: me_drills
      description: How many are due, and how far you are in each theme.
      summary: Count your drills
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrillProgress'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/drills/next:
    get:
      operationId: me_drills_next
      description: |-
        One of your own mistakes if any is due, or else a graded position. It stays the same until
        you answer it.
      summary: Get your next drill
      parameters:
      - in: query
        name: theme
        schema:
          $ref: '#/components/schemas/Theme'
        description: Only graded positions on this theme.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Drill'
          description: ''
          links:
            drills_retrieve:
              $ref: '#/components/links/drills_retrieve'
            drills_answer:
              $ref: '#/components/links/drills_answer'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/export:
    get:
      operationId: export_me
      description: 'All that is held about you: `user`, and a list for each kind of
        record, such as `games`.'
      summary: Download your data
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/following:
    get:
      operationId: me_following_list
      description: The latest first.
      summary: List the players whom you follow
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: From the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 20
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonPage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/following/{user}:
    put:
      operationId: me_following_update
      description: They are not told.
      summary: Follow a player
      parameters:
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    delete:
      operationId: me_following_destroy
      summary: Stop following a player
      parameters:
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/inbox:
    get:
      operationId: inbox
      description: Where it is your turn, who has invited you, who wants a rematch,
        and your tournaments.
      summary: See what waits for you
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inbox'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/insights:
    get:
      operationId: me_insights
      description: |-
        Your costliest habits, your tells and your results, from the reviews of your latest games.
        Workers make those in their spare time.
      summary: Read your insights
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Insights'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/opponents:
    get:
      operationId: me_opponents_list
      description: Up to 20 from your last 50 online games, newest first, without
        those whom you block.
      summary: List your recent opponents
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonPage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/privacy:
    get:
      operationId: me_privacy_retrieve
      summary: Read who may invite you
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrivacySettings'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    patch:
      operationId: me_privacy_partial_update
      description: Invitations that you already have stay.
      summary: Choose who may invite you
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PatchedPrivacyRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PrivacySettings'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/push:
    get:
      operationId: push_settings
      summary: Get the key for subscribing to pushes
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSettings'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    post:
      operationId: push_subscribe
      description: They come in the language of this request, until its token ends.
        A repeat is harmless.
      summary: Get pushes on this device
      tags:
      - me
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PushSubscriptionRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSettings'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    delete:
      operationId: push_unsubscribe
      description: With no body, stops those that this token asked for.
      summary: Stop pushes to a device
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/relations/{user}:
    get:
      operationId: me_relations_retrieve
      summary: Read whether you follow or block a player
      parameters:
      - in: path
        name: user
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Person'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/stream:
    get:
      operationId: inbox_stream
      description: 'Each frame holds the whole inbox: at once, and on every change.'
      summary: Follow your inbox live
      parameters:
      - in: query
        name: background
        schema:
          type: boolean
          default: false
        description: Nobody is looking at this stream, so it holds back no push.
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
                x-data:
                  $ref: '#/components/schemas/Inbox'
          description: 'Frames of `event: inbox` and `data: <Inbox as JSON>`.'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/tokens:
    get:
      operationId: list_tokens
      description: One for each token that has not ended, the last to sign in first.
      summary: List your devices
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: From the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 20
      tags:
      - me
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DevicePage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/me/tokens/{id}:
    delete:
      operationId: end_token
      description: End one of your tokens, and its streams.
      summary: Sign a device out
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearer: []
      responses:
        '204':
          description: No response body
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/operator:
    get:
      operationId: get_operator
      description: Their name, how to reach them, and their terms.
      summary: Read who runs the site
      tags:
      - operator
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Operator'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/phrases:
    get:
      operationId: phrases_list
      description: All that can be said at a table.
      summary: List the phrases
      tags:
      - phrases
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PhraseList'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/presets:
    get:
      operationId: presets_list
      description: The named sets of rules, each option's values, and the combinations
        that are refused.
      summary: List the presets and the rule options
      parameters:
      - in: query
        name: rules_version
        schema:
          type: integer
          minimum: 1
        description: The newest version of the rules that you can play. Without it,
          1.
      tags:
      - presets
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetList'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/rooms:
    get:
      operationId: rooms_list
      description: Listed rooms with a free seat, newest first.
      summary: List open rooms
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: From the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 20
      - in: query
        name: preset
        schema:
          $ref: '#/components/schemas/StandardPresetName'
      - in: query
        name: rules_version
        schema:
          type: integer
          minimum: 1
        description: The newest version of the rules that you can play. Without it,
          1.
      tags:
      - rooms
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomPage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/rooms/{code}:
    get:
      operationId: rooms_retrieve
      description: Among the games that are not over.
      summary: Find a room by its code
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - rooms
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/rooms/{code}/join:
    post:
      operationId: rooms_join_create
      description: Take a free seat. If you have one already, you get that one.
      summary: Join a room
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      - in: path
        name: code
        schema:
          type: string
        required: true
      tags:
      - rooms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/rooms/quick:
    post:
      operationId: rooms_quick_create
      description: 'Sit down in a room that starts by itself: when it is full, or
        after 20 seconds.'
      summary: Quick play
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the current
          view.
      tags:
      - rooms
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/QuickPlayRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
          description: ''
          links:
            games_retrieve:
              $ref: '#/components/links/games_retrieve'
            games_partial_update:
              $ref: '#/components/links/games_partial_update'
            games_call_create:
              $ref: '#/components/links/games_call_create'
            games_challenge_create:
              $ref: '#/components/links/games_challenge_create'
            games_continue_create:
              $ref: '#/components/links/games_continue_create'
            games_events_retrieve:
              $ref: '#/components/links/games_events_retrieve'
            games_exact_create:
              $ref: '#/components/links/games_exact_create'
            games_export_retrieve:
              $ref: '#/components/links/games_export_retrieve'
            games_hand_retrieve:
              $ref: '#/components/links/games_hand_retrieve'
            games_hint_retrieve:
              $ref: '#/components/links/games_hint_retrieve'
            games_invitations_create:
              $ref: '#/components/links/games_invitations_create'
            games_invitations_destroy:
              $ref: '#/components/links/games_invitations_destroy'
            games_join_create:
              $ref: '#/components/links/games_join_create'
            games_kick_create:
              $ref: '#/components/links/games_kick_create'
            games_leave_create:
              $ref: '#/components/links/games_leave_create'
            games_pause_create:
              $ref: '#/components/links/games_pause_create'
            games_rematch_create:
              $ref: '#/components/links/games_rematch_create'
            games_reports_create:
              $ref: '#/components/links/games_reports_create'
            games_resume_create:
              $ref: '#/components/links/games_resume_create'
            games_review_retrieve:
              $ref: '#/components/links/games_review_retrieve'
            games_review_move:
              $ref: '#/components/links/games_review_move'
            games_retry_position:
              $ref: '#/components/links/games_retry_position'
            games_retry:
              $ref: '#/components/links/games_retry'
            games_say_create:
              $ref: '#/components/links/games_say_create'
            games_solo_rating:
              $ref: '#/components/links/games_solo_rating'
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
            me_blocks_update:
              $ref: '#/components/links/me_blocks_update'
            me_blocks_destroy:
              $ref: '#/components/links/me_blocks_destroy'
            rename_bot:
              $ref: '#/components/links/rename_bot'
            delete_bot:
              $ref: '#/components/links/delete_bot'
            replace_bot_token:
              $ref: '#/components/links/replace_bot_token'
            me_following_update:
              $ref: '#/components/links/me_following_update'
            me_following_destroy:
              $ref: '#/components/links/me_following_destroy'
            me_relations_retrieve:
              $ref: '#/components/links/me_relations_retrieve'
            rooms_retrieve:
              $ref: '#/components/links/rooms_retrieve'
            rooms_join_create:
              $ref: '#/components/links/rooms_join_create'
            users_retrieve:
              $ref: '#/components/links/users_retrieve'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/status:
    get:
      operationId: get_status
      description: The operator's announcement, and whether new games can start.
      summary: Read the site's status
      tags:
      - status
      security:
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SiteStatus'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments:
    get:
      operationId: tournaments_list
      description: Those that you organise or have entered, newest first.
      summary: List your tournaments
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
          maxLength: 200
        description: From the last page's `next`.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 20
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
    post:
      operationId: tournaments_create
      description: It needs an account. You organise it, and are not entered.
      summary: Make a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTournamentRequest'
        required: true
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
          links:
            tournaments_retrieve:
              $ref: '#/components/links/tournaments_retrieve'
            tournaments_again_create:
              $ref: '#/components/links/tournaments_again_create'
            tournaments_cancel_create:
              $ref: '#/components/links/tournaments_cancel_create'
            tournaments_end_create:
              $ref: '#/components/links/tournaments_end_create'
            tournaments_export_retrieve:
              $ref: '#/components/links/tournaments_export_retrieve'
            tournaments_hold_create:
              $ref: '#/components/links/tournaments_hold_create'
            tournaments_join_create:
              $ref: '#/components/links/tournaments_join_create'
            tournaments_leave_create:
              $ref: '#/components/links/tournaments_leave_create'
            tournaments_remove_create:
              $ref: '#/components/links/tournaments_remove_create'
            tournaments_resume_create:
              $ref: '#/components/links/tournaments_resume_create'
            tournaments_season_retrieve:
              $ref: '#/components/links/tournaments_season_retrieve'
            tournaments_start_create:
              $ref: '#/components/links/tournaments_start_create'
            tournaments_stream_retrieve:
              $ref: '#/components/links/tournaments_stream_retrieve'
            tournaments_codes_retrieve:
              $ref: '#/components/links/tournaments_codes_retrieve'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}:
    get:
      operationId: tournaments_retrieve
      description: Anyone with its id may read it, and enter.
      summary: Read a tournament
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: latest
        schema:
          type: boolean
          default: false
        description: Of `tables`, give only the latest round's.
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/again:
    post:
      operationId: tournaments_again_create
      description: |-
        For the organiser, once it is over. It answers with the season's next night, which has the
        same set-up and no players, and is made only once.
      summary: Run a tournament again
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NextNightRequest'
      security:
      - bearer: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/cancel:
    post:
      operationId: tournaments_cancel_create
      description: For the organiser. It has no winner, and does not count in its
        season.
      summary: Cancel a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/end:
    post:
      operationId: tournaments_end_create
      description: For the organiser. It finishes when the round in play does, or
        at once in a break.
      summary: End a tournament early
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EndingRequest'
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/export:
    get:
      operationId: tournaments_export_retrieve
      description: As they are now, with each round's points.
      summary: Export the standings as CSV
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: season
        schema:
          type: boolean
          default: false
        description: The season's table instead.
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/csv:
              schema:
                type: string
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/hold:
    post:
      operationId: tournaments_hold_create
      description: For the organiser. The tables in play go on.
      summary: Hold the next round
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/join:
    post:
      operationId: tournaments_join_create
      description: You play from the next round. This is also how to come back after
        leaving or being paused.
      summary: Enter a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/leave:
    post:
      operationId: tournaments_leave_create
      description: You keep your points, and give up your seat unless its game is
        rated.
      summary: Leave a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/remove:
    post:
      operationId: tournaments_remove_create
      description: For the organiser. The player leaves the standings, and cannot
        enter again.
      summary: Remove a player from a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RemovalRequest'
        required: true
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/resume:
    post:
      operationId: tournaments_resume_create
      description: For the organiser, after a hold.
      summary: Let the next round start
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/season:
    get:
      operationId: tournaments_season_retrieve
      description: The sum of the finished nights in this tournament's season.
      summary: Read a season's table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/start:
    post:
      operationId: tournaments_start_create
      description: For the organiser. It deals the first round, and the others follow
        by themselves.
      summary: Start a tournament
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          maxLength: 128
        description: A repeat with the same key writes nothing and gets the tournament
          as it is.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: '`too_slow`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '`too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`illegal_call`, `no_call`, `exact_not_allowed`, `idempotency_mismatch`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/{id}/stream:
    get:
      operationId: tournaments_stream_retrieve
      description: 'Each frame holds the whole tournament: at once, and within a second
        or so of a change.'
      summary: Follow a tournament live
      parameters:
      - in: query
        name: background
        schema:
          type: boolean
          default: false
        description: Nobody is looking at this stream, so it holds back no push.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: latest
        schema:
          type: boolean
          default: false
        description: Of `tables`, give only the latest round's.
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            text/event-stream:
              schema:
                type: string
                x-data:
                  $ref: '#/components/schemas/Tournament'
          description: 'Frames of `event: tournament` and `data: <Tournament as JSON>`.'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/tournaments/codes/{code}:
    get:
      operationId: tournaments_codes_retrieve
      summary: Find a tournament by its code
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: latest
        schema:
          type: boolean
          default: false
        description: Of `tables`, give only the latest round's.
      tags:
      - tournaments
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '`throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/users:
    get:
      operationId: users_list
      description: Registered players and bots, closest match first. An empty search
        finds nobody.
      summary: Find players by name
      parameters:
      - in: query
        name: cursor
        schema:
          type: integer
          maximum: 1000000
          minimum: 0
          default: 0
        description: How many to skip.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 20
      - in: query
        name: search
        schema:
          type: string
          default: ''
          maxLength: 288
        description: Part of a name. Case, width and accents do not matter.
      tags:
      - users
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PersonPage'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
  /api/v1/users/{id}:
    get:
      operationId: users_retrieve
      description: |-
        Public statistics and the rating. They follow a game by a second or two. In another
        player's profile, presets newer than `rules_version` count as `custom`.
      summary: Read a player's profile
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: rules_version
        schema:
          type: integer
          minimum: 1
        description: The newest version of the rules that you can play. Without it,
          1.
      tags:
      - users
      security:
      - bearer: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: ''
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '`not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '`not_seated`, `not_host`, `kicked`, `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`stale_version`, `game_over`, `paused`, `wrong_phase`, `not_your_turn`,
            `room_full`, `already_started`, `username_taken`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              required: true
              schema:
                type: integer
                minimum: 1
components:
  schemas:
    AbandonReason:
      type: string
      enum:
      - left
      - banned
      - erased
      - operator
      - idle
      - deserted
      - too_long
      - called_off
    Anchor:
      type: object
      properties:
        level:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: string
        rating:
          type: integer
      required:
      - level
      - rating
    Bot:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        bot:
          type: boolean
          description: Always true, as wherever else a bot is named.
        owner:
          type: string
          format: uuid
        online:
          type: boolean
          description: Its token was in use in the last minute and a half.
        rating:
          type: integer
          nullable: true
          description: Among bots. Null until a rated game.
        created_at:
          type: string
          format: date-time
      required:
      - bot
      - created_at
      - id
      - name
      - online
      - owner
      - rating
    BotNameRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        name:
          type: string
          minLength: 1
          description: Shown to other players. Any script; trimmed. At most 24 characters
            as a reader counts them, so an emoji sequence is one.
          maxLength: 288
      required:
      - name
      additionalProperties: false
    BotPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Bot'
      required:
      - next
      - results
    Bye:
      type: object
      properties:
        round:
          type: integer
        user:
          type: string
          format: uuid
      required:
      - round
      - user
    CallMade:
      type: object
      properties:
        seat:
          type: integer
        quantity:
          type: integer
        face:
          type: integer
        pure:
          type: boolean
          nullable: true
          description: 'Only under `wild_ones: declared`: ones do not count toward
            it.'
      required:
      - face
      - quantity
      - seat
    CallMadeData:
      type: object
      properties:
        seat:
          type: integer
        quantity:
          type: integer
        face:
          type: integer
        wild:
          type: boolean
          description: Whether ones are wild after this call.
        auto:
          type: boolean
          description: A CPU made the move for a player who was away or out of time.
        pure:
          type: boolean
          nullable: true
          description: 'Only under `wild_ones: declared`: ones do not count toward
            it.'
      required:
      - auto
      - face
      - quantity
      - seat
      - wild
    CallMadeEvent:
      type: object
      description: A seat opened the round, or raised.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - call_made
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/CallMadeData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    CallOdds:
      type: object
      properties:
        quantity:
          type: integer
        face:
          type: integer
        pure:
          type: boolean
          description: 'Only under `wild_ones: declared`.'
        held:
          type: integer
          description: How many of your dice count toward it.
        probability:
          type: number
          format: double
          description: That it is true, from your dice alone.
      required:
      - face
      - held
      - probability
      - quantity
    CallRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
        quantity:
          type: integer
          maximum: 30
          minimum: 1
        face:
          type: integer
          maximum: 6
          minimum: 1
        pure:
          type: boolean
          nullable: true
          description: 'Under `wild_ones: declared`: ones do not count. A call of
            ones is always pure.'
      required:
      - face
      - quantity
      additionalProperties: false
    Cause:
      type: string
      enum:
      - mistake
      - bluff_caught
      - call_failed
      - call_held
      - exact_won
      - exact_lost
    ChallengeMadeData:
      type: object
      properties:
        seat:
          type: integer
        auto:
          type: boolean
          description: A CPU made the move for a player who was away or out of time.
      required:
      - auto
      - seat
    ChallengeMadeEvent:
      type: object
      description: A seat said that the standing call is too high.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - challenge_made
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ChallengeMadeData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    ClockRestartedData:
      type: object
      properties: {}
    ClockRestartedEvent:
      type: object
      description: The turn got a fresh clock, because the service may have been down.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - clock_restarted
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ClockRestartedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    Comparison:
      type: string
      enum:
      - same
      - as_safe
      - pays_more
      - riskier
    Conflict:
      type: object
      description: Rules are refused if every option in `when` has one of the values
        listed for it.
      properties:
        name:
          type: string
          anyOf:
          - $ref: '#/components/schemas/ConflictName'
          - type: string
        when:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - name
      - when
    ConflictName:
      type: string
      enum:
      - locked_face_needs_wild_ones
      - halving_needs_wild_ones
      - doubled_needs_wild_ones
      - exact_needs_one_die_penalty
      - locked_face_needs_one_die_penalty
      - declared_excludes_locked_face
    CpuCuedData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    CpuCuedEvent:
      type: object
      description: At `step` pace, the player let the next CPU move.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - cpu_cued
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/CpuCuedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    CredentialsRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        username:
          type: string
          minLength: 1
          description: Case and width do not matter.
          maxLength: 64
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - password
      - username
      additionalProperties: false
    Daily:
      type: object
      properties:
        view:
          allOf:
          - $ref: '#/components/schemas/Game'
          description: The position, with you to move. It belongs to no game.
        id:
          type: string
          format: uuid
        kind:
          type: string
          anyOf:
          - $ref: '#/components/schemas/DrillKind'
          - type: string
        theme:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Theme'
          - type: string
            nullable: true
          nullable: true
          description: Only for a graded position.
        grade:
          type: integer
          nullable: true
          description: 'Only for a graded position: 1 to 3, easiest first.'
        day:
          type: string
          format: date
          description: In UTC.
        streak:
          type: integer
          description: The days in a row that you have solved, up to today or yesterday.
        result:
          type: object
          allOf:
          - $ref: '#/components/schemas/DailyResult'
          anyOf:
          - $ref: '#/components/schemas/DailyResult'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Null until you have answered.
      required:
      - day
      - grade
      - id
      - kind
      - result
      - streak
      - theme
      - view
    DailyResult:
      type: object
      properties:
        answer:
          allOf:
          - $ref: '#/components/schemas/JudgedMove'
          description: Your first.
        players:
          type: integer
          description: How many have answered.
        solved:
          type: integer
          description: How many of their first answers were good.
      required:
      - answer
      - players
      - solved
    Device:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Names the token, and cannot be used as one.
        browser:
          type: string
          nullable: true
          description: From the `User-Agent` that signed in. Null if unknown.
        system:
          type: string
          nullable: true
        created_at:
          type: string
          format: date-time
        last_used_at:
          type: string
          format: date-time
          description: To within a minute.
        current:
          type: boolean
          description: Whether this request came with it.
      required:
      - browser
      - created_at
      - current
      - id
      - last_used_at
      - system
    DevicePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Device'
      required:
      - next
      - results
    DiceRevealedData:
      type: object
      properties:
        round:
          type: integer
        kind:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Showdown'
          - type: string
        by:
          type: integer
          description: The seat that challenged or said exact.
        call:
          $ref: '#/components/schemas/CallMade'
        hands:
          type: array
          items:
            type: array
            items:
              type: integer
        wild:
          type: boolean
        count:
          type: integer
        changes:
          type: array
          items:
            type: integer
          description: Each seat's gain or loss of dice.
        next_opener:
          type: integer
        life_changes:
          type: array
          items:
            type: integer
          nullable: true
          description: 'Only under `penalty: life`: each seat''s loss of lives.'
      required:
      - by
      - call
      - changes
      - count
      - hands
      - kind
      - next_opener
      - round
      - wild
    DiceRevealedEvent:
      type: object
      description: The hands were shown, and the standing call was judged.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - dice_revealed
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/DiceRevealedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    Direction:
      type: string
      enum:
      - better
      - worse
      - unclear
    Drill:
      type: object
      properties:
        view:
          allOf:
          - $ref: '#/components/schemas/Game'
          description: The position, with you to move. It belongs to no game.
        id:
          type: string
          format: uuid
        kind:
          type: string
          anyOf:
          - $ref: '#/components/schemas/DrillKind'
          - type: string
        theme:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Theme'
          - type: string
            nullable: true
          nullable: true
          description: Only for a graded position.
        grade:
          type: integer
          nullable: true
          description: 'Only for a graded position: 1 to 3, easiest first.'
      required:
      - grade
      - id
      - kind
      - theme
      - view
    DrillAnswer:
      type: object
      description: Any move that is judged `good` is a right answer.
      properties:
        move:
          $ref: '#/components/schemas/Move'
        call:
          allOf:
          - $ref: '#/components/schemas/JudgedCall'
          description: The call made, challenged or said exact to.
        held:
          type: integer
          description: How many of the mover's dice count toward the call.
        probability:
          type: number
          format: double
          description: That the call is true, from the mover's dice alone.
        read_probability:
          type: number
          format: double
          description: The same, also reading the others' calls.
        exact_probability:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: 'For an exact: that the count equals the call.'
        bluff:
          type: boolean
        best:
          allOf:
          - $ref: '#/components/schemas/Move'
          description: Hard's move, with which this one is compared.
        best_share:
          type: number
          format: double
          description: How often Hard picks `best`.
        played_share:
          type: number
          format: double
          description: How often Hard picks the move played.
        risk:
          type: number
          format: double
          description: The chance of losing this round after the move played.
        best_risk:
          type: number
          format: double
          description: The same after `best`.
        cost:
          type: number
          format: double
          description: 'The winning chance given away: 0 for a good move.'
        judgement:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Judgement'
          - type: string
          description: From what the mover knew.
        reason:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: string
        explanation:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: string
          description: A finer `reason`.
        comparison:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Comparison'
          - type: string
          description: How the move stands to `best`.
        due_at:
          type: string
          format: date-time
          nullable: true
          description: When the drill returns. Null if it does not.
        game:
          type: string
          format: uuid
          nullable: true
          description: Where you made this mistake.
        version:
          type: integer
          nullable: true
        daily:
          type: object
          allOf:
          - $ref: '#/components/schemas/Daily'
          anyOf:
          - $ref: '#/components/schemas/Daily'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: 'For the daily position: with your result.'
      required:
      - best
      - best_risk
      - best_share
      - bluff
      - call
      - comparison
      - cost
      - daily
      - due_at
      - exact_probability
      - explanation
      - game
      - held
      - judgement
      - move
      - played_share
      - probability
      - read_probability
      - reason
      - risk
      - version
    DrillKind:
      type: string
      enum:
      - mistake
      - graded
      - daily
    DrillMoveRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        move:
          allOf:
          - $ref: '#/components/schemas/MoveKind'
          default: call
        quantity:
          type: integer
          maximum: 30
          minimum: 1
          nullable: true
        face:
          type: integer
          maximum: 6
          minimum: 1
          nullable: true
        pure:
          type: boolean
          nullable: true
          description: As in a game's call.
      additionalProperties: false
    DrillProgress:
      type: object
      properties:
        due:
          type: integer
          description: Mistakes and missed positions that are waiting now.
        later:
          type: integer
          description: Those that will return.
        learnt:
          type: integer
        next_due_at:
          type: string
          format: date-time
          nullable: true
          description: When the first of the `later` ones returns.
        themes:
          type: array
          items:
            $ref: '#/components/schemas/ThemeProgress'
      required:
      - due
      - later
      - learnt
      - next_due_at
      - themes
    EndingRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        now:
          type: boolean
          default: false
          description: Call off the round in play, which then is void.
      additionalProperties: false
    EntrantStatus:
      type: string
      enum:
      - active
      - paused
      - left
      - removed
    EraseRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        password:
          type: string
          minLength: 1
          description: If it is sent, it must be right.
          maxLength: 256
      additionalProperties: false
    ErrorCode:
      type: string
      enum:
      - invalid
      - not_authenticated
      - not_seated
      - not_host
      - kicked
      - banned
      - forbidden
      - not_found
      - method_not_allowed
      - too_slow
      - stale_version
      - game_over
      - paused
      - wrong_phase
      - not_your_turn
      - room_full
      - already_started
      - username_taken
      - too_large
      - illegal_call
      - no_call
      - exact_not_allowed
      - idempotency_mismatch
      - throttled
      - server_error
      - unavailable
    Event:
      type: object
      description: An event as JSON. Its `type` and `schema` tell the shape of its
        `data`.
      properties:
        version:
          type: integer
        type:
          type: string
          description: Ignore types that you do not know.
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          type: object
          additionalProperties: {}
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
      anyOf:
      - $ref: '#/components/schemas/KnownEvent'
      - $ref: '#/components/schemas/UnknownEvent'
      example:
        version: 9
        type: call_made
        schema: 1
        at: '2026-12-25T09:30:00.120Z'
        data:
          seat: 0
          quantity: 2
          face: 3
          wild: true
          auto: false
    EventPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/Outcome'
          description: One for each `dice_revealed` in `results`.
      required:
      - next
      - outcomes
      - results
    EventType:
      type: string
      enum:
      - game_created
      - setup_changed
      - player_joined
      - seat_held
      - player_left
      - player_kicked
      - invitation_withdrawn
      - seed_set
      - host_changed
      - game_started
      - opener_rolled
      - round_started
      - call_made
      - challenge_made
      - exact_called
      - dice_revealed
      - game_finished
      - player_ready
      - cpu_cued
      - player_away
      - player_returned
      - clock_restarted
      - seat_handed_to_cpu
      - game_paused
      - game_resumed
      - game_frozen
      - game_unfrozen
      - game_abandoned
      - game_voided
      - rematch_created
      - phrase_said
    Exact:
      type: string
      enum:
      - 'off'
      - others_lose
      - regain
    ExactCalledData:
      type: object
      properties:
        seat:
          type: integer
        auto:
          type: boolean
          description: A CPU made the move for a player who was away or out of time.
      required:
      - auto
      - seat
    ExactCalledEvent:
      type: object
      description: A seat said that the standing call is exactly right.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - exact_called
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/ExactCalledData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    Example:
      type: object
      properties:
        game:
          type: string
          format: uuid
        version:
          type: integer
      required:
      - game
      - version
    Explanation:
      type: string
      enum:
      - only_move
      - certain_call
      - likely_call
      - unlikely_call
      - cornered_call
      - sound_bluff
      - pure_bluff
      - certain_challenge
      - likely_challenge
      - unlikely_challenge
      - cornered_challenge
      - even_odds
      - sound_exact
      - hasty_challenge
      - missed_challenge
      - missed_exact
      - long_shot_exact
      - overbid
      - reckless_bluff
      - safe_for_now
      - wrong_face
      - missed_clue
      - too_low
      - weak_call
      - challenged_proven_call
      - impossible_exact
      - raised_impossible_call
      - impossible_call
    Export:
      type: object
      properties:
        format:
          type: string
          anyOf:
          - $ref: '#/components/schemas/ExportFormat'
          - type: string
        format_version:
          type: integer
        game:
          type: string
          format: uuid
        players:
          type: array
          items:
            $ref: '#/components/schemas/ExportedPlayer'
        events:
          type: array
          items:
            $ref: '#/components/schemas/ExportedEvent'
      required:
      - events
      - format
      - format_version
      - game
      - players
    ExportFormat:
      type: string
      enum:
      - liarsdice-game
    ExportedEvent:
      type: object
      description: An event as JSON. Its `type` and `schema` tell the shape of its
        `data`.
      properties:
        version:
          type: integer
        type:
          type: string
          description: Ignore types that you do not know.
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          type: object
          additionalProperties: {}
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - hash
      - schema
      - type
      - version
      anyOf:
      - $ref: '#/components/schemas/KnownEvent'
      - $ref: '#/components/schemas/UnknownEvent'
    ExportedPlayer:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
          nullable: true
          description: Of whoever started there. Null if nobody did.
        bot:
          type: boolean
          description: Only for a bot.
      required:
      - name
      - seat
    Factor:
      type: string
      enum:
      - decisions
      - gifts
      - outplay
      - luck
    FaultReason:
      type: string
      enum:
      - hasty_challenge
      - missed_challenge
      - missed_exact
      - long_shot_exact
      - overbid
      - reckless_bluff
      - weak_call
      - challenged_proven_call
      - impossible_exact
      - raised_impossible_call
      - impossible_call
    FirstOpener:
      type: string
      enum:
      - roll_off
      - host
    Fortune:
      type: string
      enum:
      - bad_luck
      - toss_up
      - against_odds
      - read
      - spot_on
      - good_luck
    Game:
      type: object
      description: What the caller may know of a game.
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
        mode:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Mode'
          - type: string
        code:
          type: string
          nullable: true
          description: Null for a spectator of an unlisted room.
        status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Status'
          - type: string
        preset:
          type: string
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: string
        rules:
          $ref: '#/components/schemas/Rules'
        dice:
          type: integer
          description: How many each seat starts with.
        winner:
          type: integer
          nullable: true
        tournament:
          type: string
          format: uuid
          nullable: true
          description: The one that dealt this table.
        rules_version:
          type: integer
        lives:
          type: integer
          nullable: true
          description: How many each seat starts with. Null unless `penalty` is `life`.
        rated:
          type: boolean
          description: 'Against the computer, for the solo rating. In an online lobby:
            it will be, if two players with accounts start it.'
        casual:
          type: boolean
          description: 'The setup has `rated: false`.'
        host:
          type: integer
        phase:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Phase'
          - type: string
            nullable: true
          nullable: true
        paused:
          type: string
          anyOf:
          - $ref: '#/components/schemas/PausedBy'
          - type: string
            nullable: true
          nullable: true
        pace:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Pace'
          - type: string
        cpu_level:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: string
        turn_seconds:
          type: integer
          nullable: true
        slow:
          type: boolean
          description: The clock is over ten minutes, so nobody is expected to stay.
        listed:
          type: boolean
        hints:
          type: boolean
        quick:
          type: boolean
          description: A quick-play room, which starts by itself.
        closed:
          type: boolean
          description: Only invited players may join, as in a rematch that is not
            listed.
        commitment:
          type: string
          description: SHA-256 of the secret that fixes the dice.
        seeds:
          type: array
          items:
            type: string
            nullable: true
          nullable: true
        now:
          type: string
          format: date-time
          description: The server's clock, for drawing the times below.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        my_seats:
          type: array
          items:
            type: integer
        my_former_seat:
          type: integer
          nullable: true
          description: Yours until a CPU took it. Its `left` says why.
        my_last_move:
          type: integer
          nullable: true
          description: Its version. Moves that a CPU made for you do not count.
        kicked:
          type: boolean
          description: The host removed you.
        can_join:
          type: boolean
          description: '`POST /games/{id}/join` would give you a seat.'
        can_start:
          type: boolean
        result:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: string
            nullable: true
          nullable: true
          description: Yours, once it is settled, even if you left.
        hand:
          type: array
          items:
            type: integer
          nullable: true
          description: Null outside calling, and in pass-and-play.
        round:
          type: object
          allOf:
          - $ref: '#/components/schemas/Round'
          anyOf:
          - $ref: '#/components/schemas/Round'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
        turn:
          type: integer
          nullable: true
        deadline:
          type: string
          format: date-time
          nullable: true
          description: When a CPU moves for the seat in turn.
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: When a quick-play room or a tournament's table starts.
        next_round_at:
          type: string
          format: date-time
          nullable: true
          description: When the reveal ends by itself.
        waiting:
          type: boolean
          description: A person has dice, but all who are seated are away. Play stands
            still.
        can_continue:
          type: boolean
        legal:
          type: object
          allOf:
          - $ref: '#/components/schemas/Legal'
          anyOf:
          - $ref: '#/components/schemas/Legal'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Null unless the caller may move now.
        last_reveal:
          type: object
          allOf:
          - $ref: '#/components/schemas/Reveal'
          anyOf:
          - $ref: '#/components/schemas/Reveal'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
        last_outcome:
          type: object
          allOf:
          - $ref: '#/components/schemas/Outcome'
          anyOf:
          - $ref: '#/components/schemas/Outcome'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: What `last_reveal` did.
        last_locked:
          type: boolean
          description: The round of `last_reveal` was locked.
        last_auto:
          type: array
          items:
            type: integer
          description: The seats for which a CPU made that call or showdown.
        places:
          type: array
          items:
            type: integer
          nullable: true
          description: For each seat; 1 is first.
        ended:
          type: string
          nullable: true
          description: Why the game was abandoned or voided.
        rematch:
          type: string
          format: uuid
          nullable: true
      required:
      - can_continue
      - can_join
      - can_start
      - casual
      - closed
      - code
      - commitment
      - cpu_level
      - deadline
      - dice
      - ended
      - hand
      - hints
      - host
      - id
      - kicked
      - last_auto
      - last_locked
      - last_outcome
      - last_reveal
      - legal
      - listed
      - lives
      - mode
      - my_former_seat
      - my_last_move
      - my_seats
      - next_round_at
      - now
      - pace
      - paused
      - phase
      - places
      - preset
      - quick
      - rated
      - rematch
      - result
      - round
      - rules
      - rules_version
      - seats
      - seeds
      - slow
      - starts_at
      - status
      - tournament
      - turn
      - turn_seconds
      - version
      - waiting
      - winner
    GameAbandonedData:
      type: object
      properties:
        reason:
          type: string
          anyOf:
          - $ref: '#/components/schemas/AbandonReason'
          - type: string
      required:
      - reason
    GameAbandonedEvent:
      type: object
      description: The game ended with no winner.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - game_abandoned
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameAbandonedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    GameCreatedData:
      type: object
      properties:
        mode:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Mode'
          - type: string
        creator:
          type: string
          format: uuid
        setup:
          $ref: '#/components/schemas/Setup'
        quick:
          type: boolean
        commitment:
          type: string
          description: SHA-256 of the secret, in hex.
        secret:
          type: string
          description: The bytes that fix every die, in hex. Absent until the game
            is over.
        code:
          type: string
          nullable: true
          description: An online room's code. Absent until the game is over.
        held_for:
          type: array
          items:
            type: string
            format: uuid
            nullable: true
          nullable: true
          description: For each seat, the only user who may take it.
        closed:
          type: boolean
          description: Unless it is listed, nobody else may join.
        kicked:
          type: array
          items:
            type: string
            format: uuid
          nullable: true
          description: Users who may not join.
        bots:
          type: array
          items:
            type: string
            format: uuid
          nullable: true
          description: The bots among the creator and `held_for`.
        tournament:
          type: string
          format: uuid
          nullable: true
          description: The one that dealt this table. The creator's seat is then only
            held.
      required:
      - commitment
      - creator
      - mode
      - quick
      - setup
    GameCreatedEvent:
      type: object
      description: A lobby was made, with its creator in seat 0 as host.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - game_created
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameCreatedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    GameFinishedData:
      type: object
      properties:
        winner:
          type: integer
        places:
          type: array
          items:
            type: integer
          description: For each seat; 1 is first.
      required:
      - places
      - winner
    GameFinishedEvent:
      type: object
      description: Only one seat has dice left.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - game_finished
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameFinishedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    GameFrozenData:
      type: object
      properties: {}
    GameFrozenEvent:
      type: object
      description: A moderator stopped play.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - game_frozen
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameFrozenData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    GamePage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - next
      - results
    GamePausedData:
      type: object
      properties: {}
    GamePausedEvent:
      type: object
      description: The player paused a game that is not online.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - game_paused
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GamePausedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    GameResumedData:
      type: object
      properties: {}
    GameResumedEvent:
      type: object
      description: The player's own pause ended.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - game_resumed
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameResumedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    GameStartedData:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        rules_version:
          type: integer
        seats:
          type: integer
        players:
          type: array
          items:
            type: string
          description: For each seat, a user id or a CPU level.
        dice:
          type: integer
        host:
          type: integer
        seeds:
          type: array
          items:
            type: string
            nullable: true
        rated:
          type: boolean
        rated_seats:
          type: array
          items:
            type: integer
        lives:
          type: integer
          nullable: true
          description: 'Only under `penalty: life`.'
        table_version:
          type: integer
          description: How absence and ratings are treated. Absent for 1.
        solo_rated:
          type: boolean
          description: It counts toward a solo rating. Absent if not.
      required:
      - dice
      - host
      - players
      - rated
      - rated_seats
      - rules
      - rules_version
      - seats
      - seeds
    GameStartedEvent:
      type: object
      description: Play began, with CPUs in the empty seats. This fixes the rules
        and the seeds.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - game_started
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameStartedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    GameSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
        mode:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Mode'
          - type: string
        code:
          type: string
          nullable: true
          description: Null for a spectator of an unlisted room.
        status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Status'
          - type: string
        preset:
          type: string
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: string
        rules:
          $ref: '#/components/schemas/Rules'
        dice:
          type: integer
          description: How many each seat starts with.
        winner:
          type: integer
          nullable: true
        tournament:
          type: string
          format: uuid
          nullable: true
          description: The one that dealt this table.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Occupant'
          description: A seat that someone left names them, unless it won.
        lives:
          type: integer
          nullable: true
          description: How many each seat starts with. Null unless `penalty` is `life`.
        rated:
          type: boolean
          description: It counts toward online ratings.
        solo_rated:
          type: boolean
          description: It counts toward a solo rating.
        turn_seconds:
          type: integer
          nullable: true
        turn:
          type: integer
          nullable: true
        deadline:
          type: string
          format: date-time
          nullable: true
          description: When a CPU moves for the seat in turn.
        created_at:
          type: string
          format: date-time
        finished_at:
          type: string
          format: date-time
          nullable: true
        my_seats:
          type: array
          items:
            type: integer
          description: Empty once you have left.
        my_turn:
          type: boolean
          description: You may move now.
        result:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: string
            nullable: true
          nullable: true
        updated_at:
          type: string
          format: date-time
          description: When anything last happened in the game.
      required:
      - code
      - created_at
      - deadline
      - dice
      - finished_at
      - id
      - lives
      - mode
      - my_seats
      - my_turn
      - preset
      - rated
      - result
      - rules
      - seats
      - solo_rated
      - status
      - tournament
      - turn
      - turn_seconds
      - updated_at
      - version
      - winner
    GameUnfrozenData:
      type: object
      properties: {}
    GameUnfrozenEvent:
      type: object
      description: A moderator let play go on.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - game_unfrozen
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameUnfrozenData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    GameVoidedData:
      type: object
      properties:
        reason:
          type: string
      required:
      - reason
    GameVoidedEvent:
      type: object
      description: A moderator cancelled the game, and its result if it had one.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - game_voided
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameVoidedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    GuestRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        name:
          type: string
          nullable: true
          minLength: 1
          description: Shown to other players. Any script; trimmed. At most 24 characters
            as a reader counts them, so an emoji sequence is one.
          maxLength: 288
      additionalProperties: false
    Habit:
      type: object
      properties:
        reason:
          type: string
          anyOf:
          - $ref: '#/components/schemas/FaultReason'
          - type: string
        moves:
          type: integer
          description: How many had this `reason` in their reviews.
        cost:
          type: number
          format: double
          description: 'The sum of their `cost`: about how many wins they gave away.'
        trend:
          type: object
          allOf:
          - $ref: '#/components/schemas/Trend'
          anyOf:
          - $ref: '#/components/schemas/Trend'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Null while `games_needed_for_trends` is above 0.
        examples:
          type: array
          items:
            $ref: '#/components/schemas/Example'
          description: The costliest of those moves, each from another game.
      required:
      - cost
      - examples
      - moves
      - reason
      - trend
    Hand:
      type: object
      properties:
        seat:
          type: integer
        hand:
          type: array
          items:
            type: integer
      required:
      - hand
      - seat
    Hint:
      type: object
      properties:
        seat:
          type: integer
        expected:
          type: object
          additionalProperties:
            type: number
            format: double
          description: The expected count of each face, by `round.wild`.
        expected_ordinary:
          type: object
          additionalProperties:
            type: number
            format: double
          description: 'Under `wild_ones: declared`: toward a call that is not pure.'
        expected_pure:
          type: object
          additionalProperties:
            type: number
            format: double
          description: 'Under `wild_ones: declared`: toward a pure call.'
        call:
          type: object
          allOf:
          - $ref: '#/components/schemas/CallOdds'
          anyOf:
          - $ref: '#/components/schemas/CallOdds'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
        suggestion:
          $ref: '#/components/schemas/Move'
      required:
      - call
      - expected
      - seat
      - suggestion
    HostChangedData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    HostChangedEvent:
      type: object
      description: Another seat became host.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - host_changed
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/HostChangedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    Inbox:
      type: object
      properties:
        my_turn:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
          description: The nearest deadline first, then games with no clock.
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/InvitationSummary'
          description: Newest first, and at most 100.
        tournaments:
          type: array
          items:
            $ref: '#/components/schemas/OwnTournament'
          description: Those that are not over, newest first.
      required:
      - invitations
      - my_turn
      - tournaments
    Insights:
      type: object
      properties:
        games:
          type: integer
          description: How many of your latest 100 games have been reviewed.
        moves:
          type: integer
          description: Your own moves in them.
        games_needed:
          type: integer
          description: How many more, before any habit, rate or tell is given.
        games_needed_for_trends:
          type: integer
        habits:
          type: array
          items:
            $ref: '#/components/schemas/Habit'
          description: At most three, costliest first.
        bluffs:
          type: object
          allOf:
          - $ref: '#/components/schemas/Rate'
          anyOf:
          - $ref: '#/components/schemas/Rate'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Among your calls. Null with too few.
        challenges:
          type: object
          allOf:
          - $ref: '#/components/schemas/Rate'
          anyOf:
          - $ref: '#/components/schemas/Rate'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Among your turns that faced a call. Null with too few.
        tells:
          type: array
          items:
            $ref: '#/components/schemas/Tell'
          description: What your calls give away, the surest first.
        pending:
          type: integer
          description: How many games are waiting for their first review.
        results:
          $ref: '#/components/schemas/Results'
      required:
      - bluffs
      - challenges
      - games
      - games_needed
      - games_needed_for_trends
      - habits
      - moves
      - pending
      - results
      - tells
    InvitationRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
        user:
          type: string
          format: uuid
          minLength: 1
      required:
      - user
      additionalProperties: false
    InvitationSummary:
      type: object
      description: A lobby in which a seat is held for you.
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
        mode:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Mode'
          - type: string
        code:
          type: string
          nullable: true
          description: Null for a spectator of an unlisted room.
        status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Status'
          - type: string
        preset:
          type: string
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: string
        rules:
          $ref: '#/components/schemas/Rules'
        dice:
          type: integer
          description: How many each seat starts with.
        winner:
          type: integer
          nullable: true
        tournament:
          type: string
          format: uuid
          nullable: true
          description: The one that dealt this table.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Occupant'
          description: A seat that someone left names them, unless it won.
        lives:
          type: integer
          nullable: true
          description: How many each seat starts with. Null unless `penalty` is `life`.
        rated:
          type: boolean
          description: It counts toward online ratings.
        solo_rated:
          type: boolean
          description: It counts toward a solo rating.
        turn_seconds:
          type: integer
          nullable: true
        turn:
          type: integer
          nullable: true
        deadline:
          type: string
          format: date-time
          nullable: true
          description: When a CPU moves for the seat in turn.
        created_at:
          type: string
          format: date-time
        finished_at:
          type: string
          format: date-time
          nullable: true
        my_seats:
          type: array
          items:
            type: integer
          description: Empty once you have left.
        my_turn:
          type: boolean
          description: You may move now.
        result:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: string
            nullable: true
          nullable: true
        updated_at:
          type: string
          format: date-time
          description: When anything last happened in the game.
        invited_by:
          type: object
          allOf:
          - $ref: '#/components/schemas/Inviter'
          anyOf:
          - $ref: '#/components/schemas/Inviter'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Null for a rematch, and for a tournament's table.
        rematch:
          type: boolean
      required:
      - code
      - created_at
      - deadline
      - dice
      - finished_at
      - id
      - invited_by
      - lives
      - mode
      - my_seats
      - my_turn
      - preset
      - rated
      - rematch
      - result
      - rules
      - seats
      - solo_rated
      - status
      - tournament
      - turn
      - turn_seconds
      - updated_at
      - version
      - winner
    InvitationWithdrawnData:
      type: object
      properties:
        seat:
          type: integer
        user:
          type: string
          format: uuid
      required:
      - seat
      - user
    InvitationWithdrawnEvent:
      type: object
      description: The host freed a held seat. Its player may now join only as anyone
        else may.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - invitation_withdrawn
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/InvitationWithdrawnData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    Inviter:
      type: object
      properties:
        user:
          type: string
          format: uuid
        name:
          type: string
      required:
      - name
      - user
    JudgedCall:
      type: object
      properties:
        quantity:
          type: integer
        face:
          type: integer
        pure:
          type: boolean
          description: 'Only under `wild_ones: declared`.'
      required:
      - face
      - quantity
    JudgedMove:
      type: object
      description: A move, judged by what its seat knew.
      properties:
        move:
          $ref: '#/components/schemas/Move'
        call:
          allOf:
          - $ref: '#/components/schemas/JudgedCall'
          description: The call made, challenged or said exact to.
        held:
          type: integer
          description: How many of the mover's dice count toward the call.
        probability:
          type: number
          format: double
          description: That the call is true, from the mover's dice alone.
        read_probability:
          type: number
          format: double
          description: The same, also reading the others' calls.
        exact_probability:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: 'For an exact: that the count equals the call.'
        bluff:
          type: boolean
        best:
          allOf:
          - $ref: '#/components/schemas/Move'
          description: Hard's move, with which this one is compared.
        best_share:
          type: number
          format: double
          description: How often Hard picks `best`.
        played_share:
          type: number
          format: double
          description: How often Hard picks the move played.
        risk:
          type: number
          format: double
          description: The chance of losing this round after the move played.
        best_risk:
          type: number
          format: double
          description: The same after `best`.
        cost:
          type: number
          format: double
          description: 'The winning chance given away: 0 for a good move.'
        judgement:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Judgement'
          - type: string
          description: From what the mover knew.
        reason:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: string
        explanation:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: string
          description: A finer `reason`.
        comparison:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Comparison'
          - type: string
          description: How the move stands to `best`.
      required:
      - best
      - best_risk
      - best_share
      - bluff
      - call
      - comparison
      - cost
      - exact_probability
      - explanation
      - held
      - judgement
      - move
      - played_share
      - probability
      - read_probability
      - reason
      - risk
    Judgement:
      type: string
      enum:
      - good
      - doubtful
      - mistake
    KickRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
        seat:
          type: integer
          maximum: 5
          minimum: 0
      required:
      - seat
      additionalProperties: false
    KnownEvent:
      oneOf:
      - $ref: '#/components/schemas/GameCreatedEvent'
      - $ref: '#/components/schemas/SetupChangedEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/SeatHeldEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/PlayerKickedEvent'
      - $ref: '#/components/schemas/InvitationWithdrawnEvent'
      - $ref: '#/components/schemas/SeedSetEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/GameStartedEvent'
      - $ref: '#/components/schemas/OpenerRolledEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/CallMadeEvent'
      - $ref: '#/components/schemas/ChallengeMadeEvent'
      - $ref: '#/components/schemas/ExactCalledEvent'
      - $ref: '#/components/schemas/DiceRevealedEvent'
      - $ref: '#/components/schemas/GameFinishedEvent'
      - $ref: '#/components/schemas/PlayerReadyEvent'
      - $ref: '#/components/schemas/CpuCuedEvent'
      - $ref: '#/components/schemas/PlayerAwayEvent'
      - $ref: '#/components/schemas/PlayerReturnedEvent'
      - $ref: '#/components/schemas/ClockRestartedEvent'
      - $ref: '#/components/schemas/SeatHandedToCpuEvent'
      - $ref: '#/components/schemas/GamePausedEvent'
      - $ref: '#/components/schemas/GameResumedEvent'
      - $ref: '#/components/schemas/GameFrozenEvent'
      - $ref: '#/components/schemas/GameUnfrozenEvent'
      - $ref: '#/components/schemas/GameAbandonedEvent'
      - $ref: '#/components/schemas/GameVoidedEvent'
      - $ref: '#/components/schemas/RematchCreatedEvent'
      - $ref: '#/components/schemas/PhraseSaidEvent'
      discriminator:
        propertyName: type
        mapping:
          game_created: '#/components/schemas/GameCreatedEvent'
          setup_changed: '#/components/schemas/SetupChangedEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          seat_held: '#/components/schemas/SeatHeldEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          player_kicked: '#/components/schemas/PlayerKickedEvent'
          invitation_withdrawn: '#/components/schemas/InvitationWithdrawnEvent'
          seed_set: '#/components/schemas/SeedSetEvent'
          host_changed: '#/components/schemas/HostChangedEvent'
          game_started: '#/components/schemas/GameStartedEvent'
          opener_rolled: '#/components/schemas/OpenerRolledEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          call_made: '#/components/schemas/CallMadeEvent'
          challenge_made: '#/components/schemas/ChallengeMadeEvent'
          exact_called: '#/components/schemas/ExactCalledEvent'
          dice_revealed: '#/components/schemas/DiceRevealedEvent'
          game_finished: '#/components/schemas/GameFinishedEvent'
          player_ready: '#/components/schemas/PlayerReadyEvent'
          cpu_cued: '#/components/schemas/CpuCuedEvent'
          player_away: '#/components/schemas/PlayerAwayEvent'
          player_returned: '#/components/schemas/PlayerReturnedEvent'
          clock_restarted: '#/components/schemas/ClockRestartedEvent'
          seat_handed_to_cpu: '#/components/schemas/SeatHandedToCpuEvent'
          game_paused: '#/components/schemas/GamePausedEvent'
          game_resumed: '#/components/schemas/GameResumedEvent'
          game_frozen: '#/components/schemas/GameFrozenEvent'
          game_unfrozen: '#/components/schemas/GameUnfrozenEvent'
          game_abandoned: '#/components/schemas/GameAbandonedEvent'
          game_voided: '#/components/schemas/GameVoidedEvent'
          rematch_created: '#/components/schemas/RematchCreatedEvent'
          phrase_said: '#/components/schemas/PhraseSaidEvent'
    Leader:
      type: object
      properties:
        rating:
          type: integer
          description: 1000 + 40 × (mu − 3 sigma).
        mu:
          type: number
          format: double
        sigma:
          type: number
          format: double
        games:
          type: integer
          description: Rated games.
        opponents:
          type: integer
          description: Different players met in them.
        provisional:
          type: boolean
          description: Fewer than ten rated games, or than three opponents.
        rank:
          type: integer
          description: Established players come first. Equal ratings share a rank.
        user:
          type: string
          format: uuid
        name:
          type: string
      required:
      - games
      - mu
      - name
      - opponents
      - provisional
      - rank
      - rating
      - sigma
      - user
    Leaderboard:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Leader'
      required:
      - next
      - results
    LeaveReason:
      type: string
      enum:
      - left
      - banned
      - erased
      - operator
    Legal:
      type: object
      properties:
        min_quantity:
          type: object
          additionalProperties:
            type: integer
          description: By face. A face with no legal call is absent.
        min_pure_quantity:
          type: object
          additionalProperties:
            type: integer
          description: The same for pure calls. Empty unless `wild_ones` is `declared`.
        max_quantity:
          type: integer
        challenge:
          type: boolean
        exact:
          type: boolean
      required:
      - challenge
      - exact
      - max_quantity
      - min_pure_quantity
      - min_quantity
    Level:
      type: string
      enum:
      - easy
      - normal
      - hard
    LevelWins:
      type: object
      properties:
        games:
          type: integer
          description: Games won or lost. Pass-and-play is neither.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: Null with no games.
        level:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: string
      required:
      - games
      - level
      - win_rate
      - wins
    LockedFace:
      type: string
      enum:
      - 'off'
      - one_die
      - palifico
    LoginRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        username:
          type: string
          minLength: 1
          description: Case and width do not matter.
          maxLength: 64
        password:
          type: string
          minLength: 1
          maxLength: 256
        merge_guest:
          type: boolean
          nullable: true
          description: Send a guest's token too. Their games and seats join the account,
            and the guest ends.
      required:
      - password
      - username
      additionalProperties: false
    Loss:
      type: object
      properties:
        seat:
          type: integer
        dice:
          type: integer
        lives:
          type: integer
      required:
      - dice
      - lives
      - seat
    MinOpening:
      type: string
      enum:
      - one
      - seats
    Mode:
      type: string
      enum:
      - computer
      - pass_and_play
      - online
    Move:
      type: object
      description: A move as JSON. Only a call has a quantity and a face, and may
        be pure.
      properties:
        move:
          type: string
          anyOf:
          - $ref: '#/components/schemas/MoveKind'
          - type: string
        quantity:
          type: integer
        face:
          type: integer
        pure:
          type: boolean
      required:
      - move
    MoveDetail:
      type: object
      properties:
        version:
          type: integer
        opponents:
          type: array
          items:
            $ref: '#/components/schemas/OpponentDice'
          description: In turn order from the mover.
        other_hands:
          type: array
          items:
            $ref: '#/components/schemas/OtherHands'
      required:
      - opponents
      - other_hands
      - version
    MoveKind:
      type: string
      enum:
      - call
      - challenge
      - exact
    MoveReview:
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
        call:
          allOf:
          - $ref: '#/components/schemas/JudgedCall'
          description: The call made, challenged or said exact to.
        held:
          type: integer
          description: How many of the mover's dice count toward the call.
        probability:
          type: number
          format: double
          description: That the call is true, from the mover's dice alone.
        read_probability:
          type: number
          format: double
          description: The same, also reading the others' calls.
        exact_probability:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: 'For an exact: that the count equals the call.'
        bluff:
          type: boolean
        best:
          allOf:
          - $ref: '#/components/schemas/Move'
          description: Hard's move, with which this one is compared.
        best_share:
          type: number
          format: double
          description: How often Hard picks `best`.
        played_share:
          type: number
          format: double
          description: How often Hard picks the move played.
        risk:
          type: number
          format: double
          description: The chance of losing this round after the move played.
        best_risk:
          type: number
          format: double
          description: The same after `best`.
        cost:
          type: number
          format: double
          description: 'The winning chance given away: 0 for a good move.'
        judgement:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Judgement'
          - type: string
          description: From what the mover knew.
        reason:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Reason'
          - type: string
        explanation:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Explanation'
          - type: string
          description: A finer `reason`.
        comparison:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Comparison'
          - type: string
          description: How the move stands to `best`.
        version:
          type: integer
        round:
          type: integer
        seat:
          type: integer
        auto:
          type: boolean
          description: A CPU moved for an absent player. It counts in no summary.
        count:
          type: integer
          description: The true count.
        'true':
          type: boolean
          description: Whether the call was true.
        won:
          type: boolean
          nullable: true
          description: Null for a call.
        loss:
          type: object
          allOf:
          - $ref: '#/components/schemas/Loss'
          anyOf:
          - $ref: '#/components/schemas/Loss'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: What the mover lost, if the round ended on this move.
        fortune:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Fortune'
          - type: string
            nullable: true
          nullable: true
          description: The part of luck in a loss, or in a win against the odds.
      required:
      - auto
      - best
      - best_risk
      - best_share
      - bluff
      - call
      - comparison
      - cost
      - count
      - exact_probability
      - explanation
      - fortune
      - held
      - judgement
      - loss
      - move
      - played_share
      - probability
      - read_probability
      - reason
      - risk
      - round
      - seat
      - 'true'
      - version
      - won
    NewGameRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        seats:
          type: integer
          maximum: 6
          minimum: 2
        dice:
          type: integer
          maximum: 5
          minimum: 1
        lives:
          type: integer
          maximum: 9
          minimum: 1
          description: 'Used with `penalty: life`.'
        preset:
          allOf:
          - $ref: '#/components/schemas/PresetName'
          description: Resets the rules; `custom` starts from `basic`.
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleChoicesRequest'
          description: Overrides single options.
        cpu_level:
          $ref: '#/components/schemas/Level'
        pace:
          allOf:
          - $ref: '#/components/schemas/Pace'
          description: '`step` is refused online.'
        turn_seconds:
          type: integer
          maximum: 604800
          minimum: 5
          nullable: true
          description: Online only. Over 600 makes a slow game.
        listed:
          type: boolean
          description: 'Online only: show the room in `/rooms`.'
        hints:
          type: boolean
        rated:
          type: boolean
          description: False makes a casual game. By default it is rated if it can
            be.
        mode:
          allOf:
          - $ref: '#/components/schemas/Mode'
          default: computer
      additionalProperties: false
    NewRecoveryCode:
      type: object
      properties:
        code:
          type: string
          description: Shown only this once.
      required:
      - code
    NewTournamentRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        name:
          type: string
          minLength: 1
          description: Any script; trimmed. At most 60 characters.
          maxLength: 288
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: It starts by itself then; otherwise the organiser starts it.
            UTC by default.
        rounds:
          type: integer
          maximum: 20
          minimum: 1
        table_size:
          type: integer
          maximum: 6
          minimum: 2
          description: The most players at one table.
        setup:
          allOf:
          - $ref: '#/components/schemas/SetupRequest'
          description: As for an online game, but neither listed nor slow.
      required:
      - name
      - rounds
      - table_size
      additionalProperties: false
    NextNightRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        name:
          type: string
          minLength: 1
          description: Any script; trimmed. At most 60 characters.
          maxLength: 288
        starts_at:
          type: string
          format: date-time
          nullable: true
          description: It starts by itself then; otherwise the organiser starts it.
            UTC by default.
      additionalProperties: false
    NextOpener:
      type: string
      enum:
      - loser
      - rotate
      - winner
    Occupant:
      type: object
      properties:
        seat:
          type: integer
        kind:
          type: string
          anyOf:
          - $ref: '#/components/schemas/SeatKind'
          - type: string
        user:
          type: string
          format: uuid
          nullable: true
        name:
          type: string
          nullable: true
        level:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: string
            nullable: true
          nullable: true
        bot:
          type: boolean
          description: The user whom this seat names, or awaits, is someone's program.
        stood_in_for:
          type: string
          nullable: true
          description: 'On a CPU that won: the name of the player who left the seat,
            or stayed away.'
      required:
      - bot
      - kind
      - level
      - name
      - seat
      - stood_in_for
      - user
    OnesRank:
      type: string
      enum:
      - low
      - high
      - halving
      - doubled
    OpenerRolledData:
      type: object
      properties:
        rolls:
          type: array
          items:
            type: integer
            nullable: true
          description: For each seat; null if it did not roll.
      required:
      - rolls
    OpenerRolledEvent:
      type: object
      description: The seats that may still open the first round rolled one die each.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - opener_rolled
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/OpenerRolledData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    Operator:
      type: object
      description: Plain text, or null where the operator has given none.
      properties:
        name:
          type: string
          nullable: true
        contact:
          type: string
          nullable: true
        terms:
          type: string
          nullable: true
      required:
      - contact
      - name
      - terms
    OpponentDice:
      type: object
      description: What an opponent's calls so far say about its dice.
      properties:
        seat:
          type: integer
        dice:
          type: integer
        calls:
          type: integer
          description: How many it has made in this round.
        expected:
          type: array
          items:
            type: number
            format: double
          description: How many dice show each face, on average, ones first.
        held:
          type: number
          format: double
          description: How many count toward the move's `call`, on average.
        usual_held:
          type: number
          format: double
          description: The same for a hand about which nothing is known.
      required:
      - calls
      - dice
      - expected
      - held
      - seat
      - usual_held
    Option:
      type: object
      properties:
        name:
          type: string
          anyOf:
          - $ref: '#/components/schemas/OptionName'
          - type: string
        values:
          type: array
          items:
            type: string
        default:
          type: string
      required:
      - default
      - name
      - values
    OptionName:
      type: string
      enum:
      - wild_ones
      - ones_rank
      - locked_face
      - exact
      - first_opener
      - next_opener
      - penalty
      - min_opening
    OtherHands:
      type: object
      description: How often Hard does each thing, over the hands with `held` dice
        toward the move's `call`.
      properties:
        held:
          type: integer
        challenge:
          type: number
          format: double
          minimum: 0
          maximum: 1
        exact:
          type: number
          format: double
          minimum: 0
          maximum: 1
        same_face:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: It calls the face of `call`.
        other_face:
          type: number
          format: double
          minimum: 0
          maximum: 1
      required:
      - challenge
      - exact
      - held
      - other_face
      - same_face
    Outcome:
      type: object
      description: What a round's reveal did.
      properties:
        round:
          type: integer
        verdict:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Verdict'
          - type: string
        counted_faces:
          type: array
          items:
            type: integer
          description: The call's face, and 1 if ones counted toward it.
        counts:
          type: array
          items:
            type: integer
          description: How many dice counted in each seat's hand.
        losses:
          type: array
          items:
            $ref: '#/components/schemas/Loss'
        out:
          type: array
          items:
            type: integer
          description: The seats that lost their last die or life.
      required:
      - counted_faces
      - counts
      - losses
      - out
      - round
      - verdict
    OwnTournament:
      type: object
      description: A tournament that you organise, or have entered.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        code:
          type: string
        status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/TournamentStatus'
          - type: string
        round:
          type: integer
        rounds:
          type: integer
        night:
          type: integer
        starts_at:
          type: string
          format: date-time
          nullable: true
        created_at:
          type: string
          format: date-time
        organising:
          type: boolean
        my_status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/EntrantStatus'
          - type: string
            nullable: true
          nullable: true
          description: Null unless you have entered.
        my_rank:
          type: integer
          nullable: true
          description: Only once it is finished.
        game:
          type: string
          format: uuid
          nullable: true
          description: Your table, until it has a result. Join it to sit down.
      required:
      - code
      - created_at
      - game
      - id
      - my_rank
      - my_status
      - name
      - night
      - organising
      - round
      - rounds
      - starts_at
      - status
    Pace:
      type: string
      enum:
      - step
      - auto
      - instant
    PasswordRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        old_password:
          type: string
          minLength: 1
          maxLength: 256
        new_password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - new_password
      - old_password
      additionalProperties: false
    PatchedBotNameRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        name:
          type: string
          minLength: 1
          description: Shown to other players. Any script; trimmed. At most 24 characters
            as a reader counts them, so an emoji sequence is one.
          maxLength: 288
      additionalProperties: false
    PatchedPrivacyRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        only_followed_may_invite:
          type: boolean
      additionalProperties: false
    PatchedRenameRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        name:
          type: string
          minLength: 1
          description: Shown to other players. Any script; trimmed. At most 24 characters
            as a reader counts them, so an emoji sequence is one.
          maxLength: 288
      additionalProperties: false
    PatchedSetupChangeRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        seats:
          type: integer
          maximum: 6
          minimum: 2
        dice:
          type: integer
          maximum: 5
          minimum: 1
        lives:
          type: integer
          maximum: 9
          minimum: 1
          description: 'Used with `penalty: life`.'
        preset:
          allOf:
          - $ref: '#/components/schemas/PresetName'
          description: Resets the rules; `custom` starts from `basic`.
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleChoicesRequest'
          description: Overrides single options.
        cpu_level:
          $ref: '#/components/schemas/Level'
        pace:
          allOf:
          - $ref: '#/components/schemas/Pace'
          description: '`step` is refused online.'
        turn_seconds:
          type: integer
          maximum: 604800
          minimum: 5
          nullable: true
          description: Online only. Over 600 makes a slow game.
        listed:
          type: boolean
          description: 'Online only: show the room in `/rooms`.'
        hints:
          type: boolean
        rated:
          type: boolean
          description: False makes a casual game. By default it is rated if it can
            be.
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
      additionalProperties: false
    PausedBy:
      type: string
      enum:
      - player
      - operator
    Penalty:
      type: string
      enum:
      - one_die
      - difference
      - life
    Person:
      type: object
      description: A player, and what they are to the caller.
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        guest:
          type: boolean
        bot:
          type: boolean
        online:
          type: boolean
          nullable: true
          description: Whether a bot's program is running. Null for a person.
        rating:
          type: integer
          nullable: true
          description: Null until a rated game.
        following:
          type: boolean
          description: You follow them.
        blocked:
          type: boolean
          description: You block them.
      required:
      - blocked
      - bot
      - following
      - guest
      - id
      - name
      - online
      - rating
    PersonPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/Person'
      required:
      - next
      - results
    Phase:
      type: string
      enum:
      - calling
      - reveal
    Phrase:
      type: string
      enum:
      - hello
      - good_luck
      - nice_bluff
      - well_played
      - thanks
      - one_moment
      - good_game
      - one_more
      - trust_me
      - would_i_lie
      - are_you_sure
      - dare_you
      - smell_a_bluff
      - bold_call
      - got_you
      - told_you
      - laugh
      - think
      - wow
      - ouch
    PhraseKind:
      type: string
      enum:
      - friendly
      - teasing
      - reaction
    PhraseList:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/PhraseWording'
      required:
      - next
      - results
    PhraseSaidData:
      type: object
      properties:
        seat:
          type: integer
        phrase:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Phrase'
          - type: string
      required:
      - phrase
      - seat
    PhraseSaidEvent:
      type: object
      description: A player or a CPU said one of the fixed phrases. `GET /phrases`
        has the words.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - phrase_said
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PhraseSaidData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    PhraseWording:
      type: object
      properties:
        phrase:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Phrase'
          - type: string
        text:
          type: string
          description: In the language of `Accept-Language`.
        kind:
          type: string
          anyOf:
          - $ref: '#/components/schemas/PhraseKind'
          - type: string
        emoji:
          type: string
          nullable: true
          description: Only a reaction has one.
      required:
      - emoji
      - kind
      - phrase
      - text
    PlayerAwayData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    PlayerAwayEvent:
      type: object
      description: A player missed two turns in a row. A CPU moves for them until
        they return.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - player_away
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerAwayData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    PlayerJoinedData:
      type: object
      properties:
        seat:
          type: integer
        user:
          type: string
          format: uuid
        seed:
          type: string
          nullable: true
        bot:
          type: boolean
          description: Only for a bot.
      required:
      - seat
      - seed
      - user
    PlayerJoinedEvent:
      type: object
      description: Someone took a free seat in a room.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - player_joined
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerJoinedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    PlayerKickedData:
      type: object
      properties:
        seat:
          type: integer
        user:
          type: string
          format: uuid
      required:
      - seat
      - user
    PlayerKickedEvent:
      type: object
      description: The host removed someone, who cannot join again unless invited.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - player_kicked
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerKickedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    PlayerLeftData:
      type: object
      properties:
        seat:
          type: integer
        user:
          type: string
          format: uuid
        reason:
          type: string
          anyOf:
          - $ref: '#/components/schemas/LeaveReason'
          - type: string
      required:
      - reason
      - seat
      - user
    PlayerLeftEvent:
      type: object
      description: Someone gave up a seat in the lobby, or one that was held for them.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - player_left
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerLeftData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    PlayerReadyData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    PlayerReadyEvent:
      type: object
      description: A player has seen the reveal, and asks for the next round.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - player_ready
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerReadyData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    PlayerReturnedData:
      type: object
      properties:
        seat:
          type: integer
      required:
      - seat
    PlayerReturnedEvent:
      type: object
      description: A player who was away took their seat back.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - player_returned
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerReturnedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    Preset:
      type: object
      properties:
        name:
          type: string
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: string
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - name
      - rules
    PresetList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        options:
          type: array
          items:
            $ref: '#/components/schemas/Option'
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/Conflict'
      required:
      - conflicts
      - options
      - results
    PresetName:
      type: string
      enum:
      - basic
      - wild_ones
      - locked_face
      - exact_call
      - big_talk
      - perudo
      - bluff
      - chui_niu
      - custom
    PresetWins:
      type: object
      properties:
        games:
          type: integer
          description: Games won or lost. Pass-and-play is neither.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: Null with no games.
        preset:
          type: string
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: string
      required:
      - games
      - preset
      - win_rate
      - wins
    PrivacySettings:
      type: object
      properties:
        only_followed_may_invite:
          type: boolean
          description: Rematches are offered whatever this says.
      required:
      - only_followed_may_invite
    Problem:
      type: object
      description: Why a request was refused (RFC 9457).
      properties:
        status:
          type: integer
        code:
          type: string
          anyOf:
          - $ref: '#/components/schemas/ErrorCode'
          - type: string
          description: Stable; branch on this.
        title:
          type: string
        detail:
          type: string
          description: The cause, in the `Accept-Language`.
        errors:
          type: object
          additionalProperties:
            type: array
            items:
              type: string
          description: 'With `invalid`: messages by field, or under `body`.'
        version:
          type: integer
          description: 'With `stale_version`: the game''s version.'
        reason:
          type: string
          description: 'With `banned`: why.'
        until:
          type: string
          format: date-time
          nullable: true
          description: 'With `banned`: the end, or null for good.'
        retry_after:
          type: integer
          description: 'With `throttled` and `unavailable`: as `Retry-After`.'
      required:
      - code
      - detail
      - status
      - title
    Profile:
      type: object
      properties:
        games:
          type: integer
          description: Games won or lost. Pass-and-play is neither.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: Null with no games.
        id:
          type: string
          format: uuid
        name:
          type: string
        guest:
          type: boolean
        bot:
          type: boolean
        owner:
          type: string
          format: uuid
          nullable: true
          description: Who answers for a bot.
        created_at:
          type: string
          format: date-time
        presets:
          type: array
          items:
            $ref: '#/components/schemas/PresetWins'
          description: Only those played.
        calls:
          type: integer
        bluffs:
          type: integer
        bluff_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: Null with no calls.
        challenges:
          type: integer
        challenges_won:
          type: integer
        challenge_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: How often challenges were right. Null with none.
        exacts:
          type: integer
        exacts_won:
          type: integer
        exact_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: How often exacts were right. Null with none.
        rating:
          type: object
          allOf:
          - $ref: '#/components/schemas/Rating'
          anyOf:
          - $ref: '#/components/schemas/Rating'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Null until a rated game.
        rating_history:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
          description: The last 200, oldest first.
        by_cpu_level:
          type: array
          items:
            $ref: '#/components/schemas/LevelWins'
          description: Games against the computer. Only the levels played.
        solo_rating:
          type: object
          allOf:
          - $ref: '#/components/schemas/SoloRating'
          anyOf:
          - $ref: '#/components/schemas/SoloRating'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Null until a rated computer game.
        solo_rating_history:
          type: array
          items:
            $ref: '#/components/schemas/SoloChange'
          description: The last 200, oldest first.
      required:
      - bluff_rate
      - bluffs
      - bot
      - by_cpu_level
      - calls
      - challenge_rate
      - challenges
      - challenges_won
      - created_at
      - exact_rate
      - exacts
      - exacts_won
      - games
      - guest
      - id
      - name
      - owner
      - presets
      - rating
      - rating_history
      - solo_rating
      - solo_rating_history
      - win_rate
      - wins
    PushKeysRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        p256dh:
          type: string
          minLength: 1
        auth:
          type: string
          minLength: 1
      required:
      - auth
      - p256dh
      additionalProperties: false
    PushSettings:
      type: object
      properties:
        public_key:
          type: string
          nullable: true
          description: The `applicationServerKey`, in base64url. Null if this server
            sends no pushes.
      required:
      - public_key
    PushSubscriptionRequest:
      type: object
      description: What a browser's `PushSubscription.toJSON()` gives.
      properties:
        endpoint:
          type: string
          minLength: 1
          maxLength: 2000
        expirationTime:
          type: integer
          maximum: 9007199254740991
          minimum: 0
          format: int64
          nullable: true
          description: Ignored.
        keys:
          $ref: '#/components/schemas/PushKeysRequest'
      required:
      - endpoint
      - keys
      additionalProperties: false
    Question:
      type: object
      properties:
        view:
          allOf:
          - $ref: '#/components/schemas/Game'
          description: The position, with you to move. It belongs to no game.
      required:
      - view
    QuickPlayRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        rules_version:
          type: integer
          minimum: 1
          description: The newest version of the rules that you can play. Without
            it, 1.
        preset:
          type: string
          allOf:
          - $ref: '#/components/schemas/StandardPresetName'
          anyOf:
          - $ref: '#/components/schemas/StandardPresetName'
          - type: string
            nullable: true
            enum:
            - null
          nullable: true
      additionalProperties: false
    Rate:
      type: object
      properties:
        times:
          type: integer
        occasions:
          type: integer
        rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
        hard_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: What Hard does in the same positions.
      required:
      - hard_rate
      - occasions
      - rate
      - times
    Rating:
      type: object
      properties:
        rating:
          type: integer
          description: 1000 + 40 × (mu − 3 sigma).
        mu:
          type: number
          format: double
        sigma:
          type: number
          format: double
        games:
          type: integer
          description: Rated games.
        opponents:
          type: integer
          description: Different players met in them.
        provisional:
          type: boolean
          description: Fewer than ten rated games, or than three opponents.
        rank:
          type: integer
          nullable: true
          description: Null while off the leaderboard.
      required:
      - games
      - mu
      - opponents
      - provisional
      - rank
      - rating
      - sigma
    RatingChange:
      type: object
      properties:
        game:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
        rating:
          type: integer
          description: After the game.
        change:
          type: integer
        place:
          type: integer
          description: Among the rated players.
        players:
          type: integer
          description: How many were rated.
      required:
      - at
      - change
      - game
      - place
      - players
      - rating
    Reason:
      type: string
      enum:
      - only_move
      - best_move
      - sound_call
      - sound_bluff
      - sound_challenge
      - sound_exact
      - hasty_challenge
      - missed_challenge
      - missed_exact
      - long_shot_exact
      - overbid
      - reckless_bluff
      - weak_call
      - challenged_proven_call
      - impossible_exact
      - raised_impossible_call
      - impossible_call
    RecoverRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        username:
          type: string
          minLength: 1
          description: Case and width do not matter.
          maxLength: 64
        code:
          type: string
          minLength: 1
          description: Case, width, spaces and dashes do not matter.
          maxLength: 100
        new_password:
          type: string
          minLength: 1
          maxLength: 256
        merge_guest:
          type: boolean
          nullable: true
          description: Send a guest's token too. Their games and seats join the account,
            and the guest ends.
      required:
      - code
      - new_password
      - username
      additionalProperties: false
    RecoveryCodeRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - password
      additionalProperties: false
    RecoveryStatus:
      type: object
      properties:
        created_at:
          type: string
          format: date-time
          nullable: true
          description: Null without a code, as after one was used.
      required:
      - created_at
    RematchCreatedData:
      type: object
      properties:
        game:
          type: string
          format: uuid
      required:
      - game
    RematchCreatedEvent:
      type: object
      description: A player opened the game's follow-up, in place of any earlier one
        that is over.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - rematch_created
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/RematchCreatedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    RemovalRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        user:
          type: string
          format: uuid
          minLength: 1
      required:
      - user
      additionalProperties: false
    ReportReason:
      type: string
      enum:
      - cheating
      - stalling
      - name
      - other
    ReportRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
        seat:
          type: integer
          maximum: 5
          minimum: 0
        reason:
          $ref: '#/components/schemas/ReportReason'
        text:
          type: string
          nullable: true
          maxLength: 500
      required:
      - reason
      - seat
      additionalProperties: false
    Result:
      type: string
      enum:
      - won
      - lost
    Results:
      type: object
      description: Over all of a player's games. Each list has only what they have
        played.
      properties:
        by_cpu_level:
          type: array
          items:
            $ref: '#/components/schemas/LevelWins'
          description: Games against the computer.
        by_table_size:
          type: array
          items:
            $ref: '#/components/schemas/TableSizeWins'
        by_preset:
          type: array
          items:
            $ref: '#/components/schemas/PresetWins'
      required:
      - by_cpu_level
      - by_preset
      - by_table_size
    Reveal:
      type: object
      description: The hands were shown, and the standing call was judged.
      properties:
        round:
          type: integer
        kind:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Showdown'
          - type: string
        by:
          type: integer
          description: The seat that challenged or said exact.
        call:
          $ref: '#/components/schemas/CallMade'
        hands:
          type: array
          items:
            type: array
            items:
              type: integer
        wild:
          type: boolean
        count:
          type: integer
        changes:
          type: array
          items:
            type: integer
          description: Each seat's gain or loss of dice.
        next_opener:
          type: integer
        life_changes:
          type: array
          items:
            type: integer
          nullable: true
          description: 'Only under `penalty: life`: each seat''s loss of lives.'
      required:
      - by
      - call
      - changes
      - count
      - hands
      - kind
      - next_opener
      - round
      - wild
    Review:
      type: object
      description: Every list is empty for a game that never started.
      properties:
        method:
          type: integer
          description: The version of the analysis.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatReview'
        timeline:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        turning_points:
          type: array
          items:
            $ref: '#/components/schemas/TurningPoint'
        moves:
          type: array
          items:
            $ref: '#/components/schemas/MoveReview'
      required:
      - method
      - moves
      - seats
      - timeline
      - turning_points
    RoomPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/RoomSummary'
      required:
      - next
      - results
    RoomSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
        mode:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Mode'
          - type: string
        code:
          type: string
          nullable: true
          description: Null for a spectator of an unlisted room.
        status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Status'
          - type: string
        preset:
          type: string
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: string
        rules:
          $ref: '#/components/schemas/Rules'
        dice:
          type: integer
          description: How many each seat starts with.
        winner:
          type: integer
          nullable: true
        tournament:
          type: string
          format: uuid
          nullable: true
          description: The one that dealt this table.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Occupant'
          description: A seat that someone left names them, unless it won.
        lives:
          type: integer
          nullable: true
          description: How many each seat starts with. Null unless `penalty` is `life`.
        rated:
          type: boolean
          description: It counts toward online ratings.
        solo_rated:
          type: boolean
          description: It counts toward a solo rating.
        turn_seconds:
          type: integer
          nullable: true
        turn:
          type: integer
          nullable: true
        deadline:
          type: string
          format: date-time
          nullable: true
          description: When a CPU moves for the seat in turn.
        created_at:
          type: string
          format: date-time
        finished_at:
          type: string
          format: date-time
          nullable: true
      required:
      - code
      - created_at
      - deadline
      - dice
      - finished_at
      - id
      - lives
      - mode
      - preset
      - rated
      - rules
      - seats
      - solo_rated
      - status
      - tournament
      - turn
      - turn_seconds
      - version
      - winner
    Round:
      type: object
      properties:
        number:
          type: integer
        opener:
          type: integer
        wild:
          type: boolean
          description: Whether ones are wild at this moment.
        locked:
          type: boolean
        calls:
          type: array
          items:
            $ref: '#/components/schemas/RoundCall'
      required:
      - calls
      - locked
      - number
      - opener
      - wild
    RoundCall:
      type: object
      properties:
        seat:
          type: integer
        quantity:
          type: integer
        face:
          type: integer
        pure:
          type: boolean
          description: 'Only under `wild_ones: declared`.'
        auto:
          type: boolean
          description: Only if a CPU made it for a player.
      required:
      - face
      - quantity
      - seat
    RoundStartedData:
      type: object
      properties:
        round:
          type: integer
        opener:
          type: integer
        locked:
          type: boolean
        wild:
          type: boolean
        hands:
          type: array
          items:
            type: array
            items:
              type: integer
          description: Absent until the game is over.
      required:
      - locked
      - opener
      - round
      - wild
    RoundStartedEvent:
      type: object
      description: Every seat that is still in rolled its dice.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - round_started
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/RoundStartedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    RuleChoicesRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        wild_ones:
          $ref: '#/components/schemas/WildOnes'
        ones_rank:
          $ref: '#/components/schemas/OnesRank'
        locked_face:
          $ref: '#/components/schemas/LockedFace'
        exact:
          $ref: '#/components/schemas/Exact'
        first_opener:
          $ref: '#/components/schemas/FirstOpener'
        next_opener:
          $ref: '#/components/schemas/NextOpener'
        penalty:
          $ref: '#/components/schemas/Penalty'
        min_opening:
          $ref: '#/components/schemas/MinOpening'
      additionalProperties: false
    Rules:
      type: object
      description: The rule options.
      properties:
        wild_ones:
          type: string
          anyOf:
          - $ref: '#/components/schemas/WildOnes'
          - type: string
        ones_rank:
          type: string
          anyOf:
          - $ref: '#/components/schemas/OnesRank'
          - type: string
        locked_face:
          type: string
          anyOf:
          - $ref: '#/components/schemas/LockedFace'
          - type: string
        exact:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Exact'
          - type: string
        first_opener:
          type: string
          anyOf:
          - $ref: '#/components/schemas/FirstOpener'
          - type: string
        next_opener:
          type: string
          anyOf:
          - $ref: '#/components/schemas/NextOpener'
          - type: string
        penalty:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Penalty'
          - type: string
        min_opening:
          type: string
          anyOf:
          - $ref: '#/components/schemas/MinOpening'
          - type: string
      required:
      - exact
      - first_opener
      - locked_face
      - next_opener
      - ones_rank
      - wild_ones
    SayRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
        phrase:
          $ref: '#/components/schemas/Phrase'
      required:
      - phrase
      additionalProperties: false
    Season:
      type: object
      properties:
        nights:
          type: array
          items:
            $ref: '#/components/schemas/TournamentSummary'
          description: In order. Only the finished ones count.
        standings:
          type: array
          items:
            $ref: '#/components/schemas/SeasonStanding'
          description: The first 1,000.
      required:
      - nights
      - standings
    SeasonStanding:
      type: object
      properties:
        user:
          type: string
          format: uuid
        name:
          type: string
        bot:
          type: boolean
        rank:
          type: integer
        points:
          type: number
          format: double
        nights_won:
          type: integer
          description: The first tie-break.
        wins:
          type: integer
          description: 'Tables won: the second tie-break.'
        nights:
          type: integer
      required:
      - bot
      - name
      - nights
      - nights_won
      - points
      - rank
      - user
      - wins
    Seat:
      type: object
      properties:
        seat:
          type: integer
        kind:
          type: string
          anyOf:
          - $ref: '#/components/schemas/SeatKind'
          - type: string
        user:
          type: string
          format: uuid
          nullable: true
        name:
          type: string
          nullable: true
        level:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: string
            nullable: true
          nullable: true
        bot:
          type: boolean
          description: The user whom this seat names, or awaits, is someone's program.
        away:
          type: boolean
          description: Missed two turns in a row; a CPU moves until they return.
        ready:
          type: boolean
          description: Has asked for the next round.
        left:
          type: string
          anyOf:
          - $ref: '#/components/schemas/LeaveReason'
          - type: string
            nullable: true
          nullable: true
          description: Why a CPU took this seat for good.
        dice:
          type: integer
        lives:
          type: integer
          nullable: true
          description: Null unless `penalty` is `life`.
        former_user:
          type: string
          format: uuid
          nullable: true
          description: Who had this seat before a CPU took it for good.
        former_name:
          type: string
          nullable: true
        forfeited:
          type: boolean
          description: Its player left with dice, or went away and is not back. A
            win here is a CPU's.
        held_for:
          type: string
          format: uuid
          nullable: true
          description: The only user who may take this empty seat.
        held_name:
          type: string
          nullable: true
        invited_by:
          type: string
          format: uuid
          nullable: true
          description: Who invited `held_for`. Null for a rematch's seat.
      required:
      - away
      - bot
      - dice
      - forfeited
      - former_name
      - former_user
      - held_for
      - held_name
      - invited_by
      - kind
      - left
      - level
      - lives
      - name
      - ready
      - seat
      - user
    SeatHandedToCpuData:
      type: object
      properties:
        seat:
          type: integer
        user:
          type: string
          format: uuid
        level:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: string
        reason:
          type: string
          anyOf:
          - $ref: '#/components/schemas/LeaveReason'
          - type: string
      required:
      - level
      - reason
      - seat
      - user
    SeatHandedToCpuEvent:
      type: object
      description: A CPU took a player's seat for the rest of the game.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - seat_handed_to_cpu
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/SeatHandedToCpuData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    SeatHeldData:
      type: object
      properties:
        seat:
          type: integer
        user:
          type: string
          format: uuid
        by:
          type: string
          format: uuid
        bot:
          type: boolean
          description: Only for a bot.
      required:
      - by
      - seat
      - user
    SeatHeldEvent:
      type: object
      description: The host invited someone, even one who was kicked. Only they may
        take this seat.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - seat_held
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/SeatHeldData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    SeatKind:
      type: string
      enum:
      - human
      - cpu
      - empty
    SeatReview:
      type: object
      description: '`start_chance`, `decisions`, `opponents` and `luck` add up to
        `end_chance`.'
      properties:
        seat:
          type: integer
        moves:
          type: integer
        auto_moves:
          type: integer
        calls:
          type: integer
        bluffs:
          type: integer
        challenges:
          type: integer
        challenges_won:
          type: integer
        exacts:
          type: integer
        exacts_won:
          type: integer
        good:
          type: integer
        doubtful:
          type: integer
        mistakes:
          type: integer
        accuracy:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: Falls with the cost of its moves. Null with no moves.
        start_chance:
          type: number
          format: double
        end_chance:
          type: number
          format: double
        decisions:
          type: number
          format: double
          description: 'Winning chance given away by its own moves: 0 or less.'
        opponents:
          type: number
          format: double
          description: The sum of `gifts` and `outplay`.
        luck:
          type: number
          format: double
          description: What the rolls of the dice were worth. Its mean is 0 for any
            player.
        gifts:
          type: number
          format: double
          description: 'Winning chance handed to it by others'' faults: 0 or more.'
        outplay:
          type: number
          format: double
          description: 'The rest: reading and guessing better than the others, or
            worse.'
        decided_by:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Factor'
          - type: string
            nullable: true
          nullable: true
          description: The part that did most to take it to `end_chance`.
      required:
      - accuracy
      - auto_moves
      - bluffs
      - calls
      - challenges
      - challenges_won
      - decided_by
      - decisions
      - doubtful
      - end_chance
      - exacts
      - exacts_won
      - gifts
      - good
      - luck
      - mistakes
      - moves
      - opponents
      - outplay
      - seat
      - start_chance
    SeedRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
        client_seed:
          type: string
          nullable: true
          minLength: 1
          description: Mixed into the dice, so the server cannot pick them alone.
          pattern: ^[A-Za-z0-9_-]{1,64}$
      additionalProperties: false
    SeedSetData:
      type: object
      properties:
        seats:
          type: array
          items:
            type: integer
        seed:
          type: string
          nullable: true
      required:
      - seats
      - seed
    SeedSetEvent:
      type: object
      description: A player gave a seed for the seats that they hold.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - seed_set
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/SeedSetData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    Session:
      type: object
      properties:
        token:
          type: string
          description: Lasts a year from its last use.
        user:
          $ref: '#/components/schemas/User'
      required:
      - token
      - user
    Setup:
      type: object
      properties:
        seats:
          type: integer
        dice:
          type: integer
        rules:
          $ref: '#/components/schemas/Rules'
        cpu_level:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: string
        pace:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Pace'
          - type: string
        turn_seconds:
          type: integer
          nullable: true
        listed:
          type: boolean
        hints:
          type: boolean
        rated:
          type: boolean
        lives:
          type: integer
      required:
      - cpu_level
      - dice
      - hints
      - listed
      - pace
      - rules
      - seats
      - turn_seconds
    SetupChangedData:
      type: object
      properties:
        setup:
          $ref: '#/components/schemas/Setup'
        seats_from:
          type: array
          items:
            type: integer
            nullable: true
          description: The old seat that moved to each new one.
      required:
      - seats_from
      - setup
    SetupChangedEvent:
      type: object
      description: The host changed the setup. After the start, only the pace can
        change.
      properties:
        version:
          type: integer
        type:
          type: string
          enum:
          - setup_changed
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/SetupChangedData'
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    SetupRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        seats:
          type: integer
          maximum: 6
          minimum: 2
        dice:
          type: integer
          maximum: 5
          minimum: 1
        lives:
          type: integer
          maximum: 9
          minimum: 1
          description: 'Used with `penalty: life`.'
        preset:
          allOf:
          - $ref: '#/components/schemas/PresetName'
          description: Resets the rules; `custom` starts from `basic`.
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleChoicesRequest'
          description: Overrides single options.
        cpu_level:
          $ref: '#/components/schemas/Level'
        pace:
          allOf:
          - $ref: '#/components/schemas/Pace'
          description: '`step` is refused online.'
        turn_seconds:
          type: integer
          maximum: 604800
          minimum: 5
          nullable: true
          description: Online only. Over 600 makes a slow game.
        listed:
          type: boolean
          description: 'Online only: show the room in `/rooms`.'
        hints:
          type: boolean
        rated:
          type: boolean
          description: False makes a casual game. By default it is rated if it can
            be.
      additionalProperties: false
    Showdown:
      type: string
      enum:
      - challenge
      - exact
    SiteStatus:
      type: object
      properties:
        announcement:
          type: string
          nullable: true
          description: Plain text to show to every player, or null.
        accepting_games:
          type: boolean
          description: If not, making or starting a game gets `unavailable`.
      required:
      - accepting_games
      - announcement
    SoloChange:
      type: object
      properties:
        game:
          type: string
          format: uuid
        at:
          type: string
          format: date-time
          description: When the game was created. Games count in that order.
        rating:
          type: integer
          description: After the game.
        change:
          type: integer
        level:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Level'
          - type: string
        won:
          type: boolean
      required:
      - at
      - change
      - game
      - level
      - rating
      - won
    SoloLeader:
      type: object
      properties:
        rating:
          type: integer
        deviation:
          type: integer
          description: The rating's standard error.
        games:
          type: integer
          description: Rated games against the computer.
        provisional:
          type: boolean
          description: Fewer than ten of them, or more than two left unfinished.
        rank:
          type: integer
          description: Established players come first. Equal ratings share a rank.
        user:
          type: string
          format: uuid
        name:
          type: string
      required:
      - deviation
      - games
      - name
      - provisional
      - rank
      - rating
      - user
    SoloLeaderboard:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/SoloLeader'
        anchors:
          type: array
          items:
            $ref: '#/components/schemas/Anchor'
          description: The levels' own ratings, which never move.
      required:
      - anchors
      - next
      - results
    SoloOutcome:
      type: object
      properties:
        change:
          type: object
          allOf:
          - $ref: '#/components/schemas/SoloChange'
          anyOf:
          - $ref: '#/components/schemas/SoloChange'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Null unless the game has been rated.
        pending:
          type: boolean
          description: The game has ended, and a worker has yet to look at it.
        rating:
          type: integer
          nullable: true
          description: Its player's solo rating now. Null if `change` is.
      required:
      - change
      - pending
      - rating
    SoloRating:
      type: object
      properties:
        rating:
          type: integer
        deviation:
          type: integer
          description: The rating's standard error.
        games:
          type: integer
          description: Rated games against the computer.
        provisional:
          type: boolean
          description: Fewer than ten of them, or more than two left unfinished.
        rank:
          type: integer
          nullable: true
          description: Null while off the solo leaderboard.
      required:
      - deviation
      - games
      - provisional
      - rank
      - rating
    StandardPresetName:
      type: string
      enum:
      - basic
      - wild_ones
      - locked_face
      - exact_call
      - big_talk
      - perudo
      - bluff
      - chui_niu
    Standing:
      type: object
      properties:
        round:
          type: integer
          description: 0 is the start; the others follow a reveal.
        version:
          type: integer
        dice:
          type: array
          items:
            type: integer
        lives:
          type: array
          items:
            type: integer
          nullable: true
          description: Null unless `penalty` is `life`.
        chances:
          type: array
          items:
            type: number
            format: double
          description: Each seat's chance of winning.
      required:
      - chances
      - dice
      - lives
      - round
      - version
    StartRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
        client_seed:
          type: string
          nullable: true
          minLength: 1
          description: Mixed into the dice, so the server cannot pick them alone.
          pattern: ^[A-Za-z0-9_-]{1,64}$
        talk:
          type: boolean
          description: The CPUs talk from the start, and not only once a player has.
      additionalProperties: false
    Status:
      type: string
      enum:
      - lobby
      - playing
      - finished
      - abandoned
      - voided
    StreamUpdate:
      type: object
      description: The `data` of a frame.
      properties:
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
          description: Those since the last frame.
        outcomes:
          type: array
          items:
            $ref: '#/components/schemas/Outcome'
          description: One for each `dice_revealed` in `events`.
        game:
          $ref: '#/components/schemas/Game'
        reset:
          type: boolean
          description: The server has lost events that you had. `events` replaces
            them all.
      required:
      - events
      - game
      - outcomes
    TableProgress:
      type: object
      properties:
        round:
          type: integer
          description: Of the game. 0 while it waits for its players.
        dice:
          type: array
          items:
            type: integer
          description: How many each of `users` has left.
        lives:
          type: array
          items:
            type: integer
          nullable: true
          description: Null unless `penalty` is `life`.
        present:
          type: array
          items:
            type: boolean
          description: Whether each of `users` has sat down, and is not away.
        frozen:
          type: boolean
      required:
      - dice
      - frozen
      - lives
      - present
      - round
    TableSizeWins:
      type: object
      properties:
        games:
          type: integer
          description: Games won or lost. Pass-and-play is neither.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          nullable: true
          description: Null with no games.
        seats:
          type: integer
      required:
      - games
      - seats
      - win_rate
      - wins
    TableStatus:
      type: string
      enum:
      - playing
      - scored
      - voided
      - called_off
    Tell:
      type: object
      properties:
        times:
          type: integer
        occasions:
          type: integer
        rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
        hard_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: What Hard does in the same positions.
        tell:
          type: string
          anyOf:
          - $ref: '#/components/schemas/TellName'
          - type: string
      required:
      - hard_rate
      - occasions
      - rate
      - tell
      - times
    TellName:
      type: string
      enum:
      - opens_best_face
      - opens_missing_face
      - switches_to_best_face
      - follows_with_dice
      - jumps_with_dice
    Theme:
      type: string
      enum:
      - when_to_challenge
      - wild_ones
      - exact
      - last_die
    ThemeProgress:
      type: object
      properties:
        theme:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Theme'
          - type: string
        positions:
          type: integer
        learnt:
          type: integer
      required:
      - learnt
      - positions
      - theme
    Tournament:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
          description: Of its log. Names and `progress` change without it.
        name:
          type: string
        code:
          type: string
        organiser:
          type: string
          format: uuid
        organiser_name:
          type: string
        status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/TournamentStatus'
          - type: string
        round:
          type: integer
          description: The latest that was dealt, or 0.
        rounds:
          type: integer
        table_size:
          type: integer
        preset:
          type: string
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: string
        setup:
          $ref: '#/components/schemas/Setup'
        seed:
          type: string
          description: With the results, it fixes the seating.
        starts_at:
          type: string
          format: date-time
          nullable: true
        next_round_at:
          type: string
          format: date-time
          nullable: true
          description: Null in play, when held, and with under two players.
        held:
          type: boolean
        ended:
          type: string
          anyOf:
          - $ref: '#/components/schemas/TournamentEndReason'
          - type: string
            nullable: true
          nullable: true
        night:
          type: integer
          description: Its place in its season, from 1.
        next_night:
          type: string
          format: uuid
          nullable: true
        tables:
          type: array
          items:
            $ref: '#/components/schemas/TournamentTable'
        byes:
          type: array
          items:
            $ref: '#/components/schemas/Bye'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/TournamentStanding'
        removed:
          type: array
          items:
            type: string
            format: uuid
          description: By the organiser. They are not in `standings`.
        created_at:
          type: string
          format: date-time
        finished_at:
          type: string
          format: date-time
          nullable: true
      required:
      - byes
      - code
      - created_at
      - ended
      - finished_at
      - held
      - id
      - name
      - next_night
      - next_round_at
      - night
      - organiser
      - organiser_name
      - preset
      - removed
      - round
      - rounds
      - seed
      - setup
      - standings
      - starts_at
      - status
      - table_size
      - tables
      - version
    TournamentEndReason:
      type: string
      enum:
      - played
      - organiser
      - moderator
      - too_few
      - idle
      - organiser_gone
    TournamentPage:
      type: object
      properties:
        next:
          type: string
          nullable: true
          format: uri
        results:
          type: array
          items:
            $ref: '#/components/schemas/OwnTournament'
      required:
      - next
      - results
    TournamentStanding:
      type: object
      properties:
        user:
          type: string
          format: uuid
        name:
          type: string
        bot:
          type: boolean
        status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/EntrantStatus'
          - type: string
        rank:
          type: integer
          description: Shared by players whom no tie-break parts.
        points:
          type: number
          format: double
        wins:
          type: integer
          description: 'Tables won: the first tie-break.'
        opposition:
          type: number
          format: double
          description: 'The mean points of the opponents met: the second tie-break.'
        played:
          type: integer
          description: Tables at which they got a place.
        byes:
          type: integer
      required:
      - bot
      - byes
      - name
      - opposition
      - played
      - points
      - rank
      - status
      - user
      - wins
    TournamentStatus:
      type: string
      enum:
      - open
      - playing
      - finished
      - cancelled
    TournamentSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        code:
          type: string
        status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/TournamentStatus'
          - type: string
        round:
          type: integer
        rounds:
          type: integer
        night:
          type: integer
        starts_at:
          type: string
          format: date-time
          nullable: true
        created_at:
          type: string
          format: date-time
      required:
      - code
      - created_at
      - id
      - name
      - night
      - round
      - rounds
      - starts_at
      - status
    TournamentTable:
      type: object
      properties:
        round:
          type: integer
        number:
          type: integer
          description: Within its round, from 1. The leader sits at the first.
        game:
          type: string
          format: uuid
        users:
          type: array
          items:
            type: string
            format: uuid
        status:
          type: string
          anyOf:
          - $ref: '#/components/schemas/TableStatus'
          - type: string
        places:
          type: array
          items:
            type: integer
            nullable: true
          nullable: true
          description: For each of `users`. Null for one who was absent.
        points:
          type: array
          items:
            type: number
            format: double
          nullable: true
        progress:
          type: object
          allOf:
          - $ref: '#/components/schemas/TableProgress'
          anyOf:
          - $ref: '#/components/schemas/TableProgress'
          - type: object
            nullable: true
            enum:
            - null
          nullable: true
          description: Only while its game is live.
      required:
      - game
      - number
      - places
      - points
      - progress
      - round
      - status
      - users
    Trend:
      type: object
      properties:
        direction:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Direction'
          - type: string
          description: '`unclear` if chance could explain the difference.'
        earlier:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: The share of moves with this fault, in the older half of the
            games.
        recent:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: The same in the newer half.
      required:
      - direction
      - earlier
      - recent
    TurningPoint:
      type: object
      properties:
        round:
          type: integer
        version:
          type: integer
          description: Of the reveal.
        seat:
          type: integer
          description: The seat that gained most.
        swing:
          type: number
          format: double
        cause:
          type: string
          anyOf:
          - $ref: '#/components/schemas/Cause'
          - type: string
        move:
          type: integer
          description: The version of the move to look at.
      required:
      - cause
      - move
      - round
      - seat
      - swing
      - version
    UnknownEvent:
      type: object
      description: An event of a type that a later release added. Ignore it.
      properties:
        version:
          type: integer
        type:
          type: string
          not:
            $ref: '#/components/schemas/EventType'
        schema:
          type: integer
        at:
          type: string
          format: date-time
        data:
          type: object
          additionalProperties: {}
        hash:
          type: string
          description: Only once the game is over.
      required:
      - at
      - data
      - schema
      - type
      - version
    User:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        guest:
          type: boolean
        username:
          type: string
          nullable: true
          description: Null for a guest or a bot.
        bot:
          type: boolean
          description: Only for a bot.
      required:
      - guest
      - id
      - name
      - username
    Verdict:
      type: string
      enum:
      - call_held
      - call_failed
      - exact_won
      - exact_lost
    VersionedRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
      additionalProperties: false
    WildOnes:
      type: string
      enum:
      - 'off'
      - 'on'
      - until_called
      - declared
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: A token from `/auth/guest`, `/auth/register` or `/auth/login`.
  links:
    games_retrieve:
      operationId: games_retrieve
      parameters:
        id: $response.body#/id
    games_partial_update:
      operationId: games_partial_update
      parameters:
        id: $response.body#/id
    games_call_create:
      operationId: games_call_create
      parameters:
        id: $response.body#/id
    games_challenge_create:
      operationId: games_challenge_create
      parameters:
        id: $response.body#/id
    games_continue_create:
      operationId: games_continue_create
      parameters:
        id: $response.body#/id
    games_events_retrieve:
      operationId: games_events_retrieve
      parameters:
        id: $response.body#/id
    games_exact_create:
      operationId: games_exact_create
      parameters:
        id: $response.body#/id
    games_export_retrieve:
      operationId: games_export_retrieve
      parameters:
        id: $response.body#/id
    games_hand_retrieve:
      operationId: games_hand_retrieve
      parameters:
        id: $response.body#/id
    games_hint_retrieve:
      operationId: games_hint_retrieve
      parameters:
        id: $response.body#/id
    games_invitations_create:
      operationId: games_invitations_create
      parameters:
        id: $response.body#/id
    games_invitations_destroy:
      operationId: games_invitations_destroy
      parameters:
        id: $response.body#/id
        user: $response.body#/seats/1/user
    games_join_create:
      operationId: games_join_create
      parameters:
        id: $response.body#/id
    games_kick_create:
      operationId: games_kick_create
      parameters:
        id: $response.body#/id
    games_leave_create:
      operationId: games_leave_create
      parameters:
        id: $response.body#/id
    games_pause_create:
      operationId: games_pause_create
      parameters:
        id: $response.body#/id
    games_rematch_create:
      operationId: games_rematch_create
      parameters:
        id: $response.body#/id
    games_reports_create:
      operationId: games_reports_create
      parameters:
        id: $response.body#/id
    games_resume_create:
      operationId: games_resume_create
      parameters:
        id: $response.body#/id
    games_review_retrieve:
      operationId: games_review_retrieve
      parameters:
        id: $response.body#/id
    games_review_move:
      operationId: games_review_move
      parameters:
        id: $response.body#/id
    games_retry_position:
      operationId: games_retry_position
      parameters:
        id: $response.body#/id
    games_retry:
      operationId: games_retry
      parameters:
        id: $response.body#/id
    games_say_create:
      operationId: games_say_create
      parameters:
        id: $response.body#/id
    games_solo_rating:
      operationId: games_solo_rating
      parameters:
        id: $response.body#/id
    games_start_create:
      operationId: games_start_create
      parameters:
        id: $response.body#/id
    games_stream_retrieve:
      operationId: games_stream_retrieve
      parameters:
        id: $response.body#/id
    me_blocks_update:
      operationId: me_blocks_update
      parameters:
        user: $response.body#/seats/1/user
    me_blocks_destroy:
      operationId: me_blocks_destroy
      parameters:
        user: $response.body#/seats/1/user
    rename_bot:
      operationId: rename_bot
      parameters:
        id: $response.body#/seats/1/user
    delete_bot:
      operationId: delete_bot
      parameters:
        id: $response.body#/seats/1/user
    replace_bot_token:
      operationId: replace_bot_token
      parameters:
        id: $response.body#/seats/1/user
    me_following_update:
      operationId: me_following_update
      parameters:
        user: $response.body#/seats/1/user
    me_following_destroy:
      operationId: me_following_destroy
      parameters:
        user: $response.body#/seats/1/user
    me_relations_retrieve:
      operationId: me_relations_retrieve
      parameters:
        user: $response.body#/seats/1/user
    rooms_retrieve:
      operationId: rooms_retrieve
      parameters:
        code: $response.body#/code
    rooms_join_create:
      operationId: rooms_join_create
      parameters:
        code: $response.body#/code
    users_retrieve:
      operationId: users_retrieve
      parameters:
        id: $response.body#/seats/0/user
    tournaments_retrieve:
      operationId: tournaments_retrieve
      parameters:
        id: $response.body#/id
    tournaments_again_create:
      operationId: tournaments_again_create
      parameters:
        id: $response.body#/id
    tournaments_cancel_create:
      operationId: tournaments_cancel_create
      parameters:
        id: $response.body#/id
    tournaments_end_create:
      operationId: tournaments_end_create
      parameters:
        id: $response.body#/id
    tournaments_export_retrieve:
      operationId: tournaments_export_retrieve
      parameters:
        id: $response.body#/id
    tournaments_hold_create:
      operationId: tournaments_hold_create
      parameters:
        id: $response.body#/id
    tournaments_join_create:
      operationId: tournaments_join_create
      parameters:
        id: $response.body#/id
    tournaments_leave_create:
      operationId: tournaments_leave_create
      parameters:
        id: $response.body#/id
    tournaments_remove_create:
      operationId: tournaments_remove_create
      parameters:
        id: $response.body#/id
    tournaments_resume_create:
      operationId: tournaments_resume_create
      parameters:
        id: $response.body#/id
    tournaments_season_retrieve:
      operationId: tournaments_season_retrieve
      parameters:
        id: $response.body#/id
    tournaments_start_create:
      operationId: tournaments_start_create
      parameters:
        id: $response.body#/id
    tournaments_stream_retrieve:
      operationId: tournaments_stream_retrieve
      parameters:
        id: $response.body#/id
    tournaments_codes_retrieve:
      operationId: tournaments_codes_retrieve
      parameters:
        code: $response.body#/code
    drills_retrieve:
      operationId: drills_retrieve
      parameters:
        id: $response.body#/id
    drills_answer:
      operationId: drills_answer
      parameters:
        id: $response.body#/id
servers:
- url: /
