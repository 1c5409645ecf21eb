openapi: 3.0.3
info:
  title: Liar's Dice
  version: '1'
  description: 'Get a token from `POST /api/v1/auth/guest` and send it as `Authorization:
    Bearer <token>`. Errors are `application/problem+json`, in English or Japanese
    by `Accept-Language`.'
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
      description: Get a new token. Those on other devices stay valid.
      summary: Log in
      tags:
      - auth
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CredentialsRequest'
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
      description: Every other token of the user ends.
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
  /api/v1/auth/register:
    post:
      operationId: register
      description: Make an account. With a guest's token, that guest is upgraded and
        keeps their games.
      summary: Register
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
          enum:
          - computer
          - pass_and_play
          - online
          type: string
          minLength: 1
      - in: query
        name: preset
        schema:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - custom
          type: string
          minLength: 1
      - in: query
        name: result
        schema:
          enum:
          - won
          - lost
          type: string
          minLength: 1
      - in: query
        name: since
        schema:
          type: string
          example: '2026-12-25'
        description: Created at or after this time or day (UTC).
      - in: query
        name: status
        schema:
          enum:
          - lobby
          - playing
          - finished
          - abandoned
          - voided
          type: string
          minLength: 1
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
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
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
      description: For the host, in the lobby. Outside online games, `pace` may change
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
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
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
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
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
  /api/v1/games/{id}/join:
    post:
      operationId: games_join_create
      description: Take your seat back after being away; in the lobby, set your seed.
      summary: Return to your seat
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
      description: For the host. The player cannot join again.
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
      description: Online, free your lobby seat or give your seat to a CPU for good.
        Otherwise, abandon.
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
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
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
      description: 'Sit down in the game''s one follow-up: a lobby with the same setup
        and a new secret.'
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
  /api/v1/games/{id}/start:
    post:
      operationId: games_start_create
      description: For the host. CPUs fill the empty seats.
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
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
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
          description: 'Frames of `event: update`, `id: <version>` and `data: {"events",
            "game"}`.'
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
          enum:
          - computer
          - pass_and_play
          - online
          type: string
          minLength: 1
      - in: query
        name: preset
        schema:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - custom
          type: string
          minLength: 1
      - in: query
        name: result
        schema:
          enum:
          - won
          - lost
          type: string
          minLength: 1
      - in: query
        name: since
        schema:
          type: string
          example: '2026-12-25'
        description: Created at or after this time or day (UTC).
      - in: query
        name: status
        schema:
          enum:
          - lobby
          - playing
          - finished
          - abandoned
          - voided
          type: string
          minLength: 1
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
      description: Rated players, best first.
      summary: Read the leaderboard
      parameters:
      - in: query
        name: cursor
        schema:
          type: integer
          maximum: 1000000000
          minimum: 0
          default: 0
        description: From the last page's `next`.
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
  /api/v1/presets:
    get:
      operationId: presets_list
      summary: List the named sets of rules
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
      description: Sit down in a listed room. A new one starts when it is full, or
        after 20 seconds.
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
            games_start_create:
              $ref: '#/components/links/games_start_create'
            games_stream_retrieve:
              $ref: '#/components/links/games_stream_retrieve'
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
  /api/v1/users/{id}:
    get:
      operationId: users_retrieve
      description: Public statistics and the rating. They follow a game by a second
        or two.
      summary: Read a player's profile
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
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
    CallMade:
      type: object
      properties:
        seat:
          type: integer
        quantity:
          type: integer
        face:
          type: integer
      required:
      - face
      - quantity
      - seat
    CallOdds:
      type: object
      properties:
        quantity:
          type: integer
        face:
          type: integer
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
      required:
      - face
      - quantity
      additionalProperties: false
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
    Event:
      type: object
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
    EventPage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Event'
      required:
      - next
      - results
    Export:
      type: object
      properties:
        format:
          enum:
          - liarsdice-game
          type: string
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
    ExportedEvent:
      type: object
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
      required:
      - at
      - data
      - hash
      - schema
      - type
      - version
    ExportedPlayer:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
          nullable: true
          description: Of whoever started there. Null if nobody did.
      required:
      - name
      - seat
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
          enum:
          - computer
          - pass_and_play
          - online
          type: string
        code:
          type: string
          nullable: true
          description: Null for a spectator of an unlisted room.
        status:
          enum:
          - lobby
          - playing
          - finished
          - abandoned
          - voided
          type: string
        preset:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - custom
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        dice:
          type: integer
          description: How many each seat starts with.
        winner:
          type: integer
          nullable: true
        host:
          type: integer
        phase:
          enum:
          - calling
          - reveal
          - null
          type: string
          nullable: true
        paused:
          enum:
          - player
          - operator
          - null
          type: string
          nullable: true
        pace:
          enum:
          - step
          - auto
          - instant
          type: string
        cpu_level:
          enum:
          - easy
          - normal
          - hard
          type: string
        turn_seconds:
          type: integer
          nullable: true
        listed:
          type: boolean
        hints:
          type: boolean
        quick:
          type: boolean
          description: A quick-play room, which starts by itself.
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
        hand:
          type: array
          items:
            type: integer
          nullable: true
          description: Null outside calling, and in pass-and-play.
        round:
          allOf:
          - $ref: '#/components/schemas/Round'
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
          description: When a quick-play room starts.
        next_round_at:
          type: string
          format: date-time
          nullable: true
          description: When the reveal ends by itself.
        waiting:
          type: boolean
          description: Every human with dice is away, so play stands still.
        can_continue:
          type: boolean
        legal:
          allOf:
          - $ref: '#/components/schemas/Legal'
          nullable: true
          description: Null unless the caller may move now.
        last_reveal:
          allOf:
          - $ref: '#/components/schemas/Reveal'
          nullable: true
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
      - last_reveal
      - legal
      - listed
      - mode
      - my_seats
      - next_round_at
      - now
      - pace
      - paused
      - phase
      - places
      - preset
      - quick
      - rematch
      - round
      - rules
      - seats
      - seeds
      - starts_at
      - status
      - turn
      - turn_seconds
      - version
      - waiting
      - winner
    GamePage:
      type: object
      properties:
        next:
          type: string
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      required:
      - next
      - results
    GameSummary:
      type: object
      properties:
        id:
          type: string
          format: uuid
        version:
          type: integer
        mode:
          enum:
          - computer
          - pass_and_play
          - online
          type: string
        code:
          type: string
          nullable: true
          description: Null for a spectator of an unlisted room.
        status:
          enum:
          - lobby
          - playing
          - finished
          - abandoned
          - voided
          type: string
        preset:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - custom
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        dice:
          type: integer
          description: How many each seat starts with.
        winner:
          type: integer
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Occupant'
          description: A seat that someone left still names them.
        rated:
          type: boolean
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
        result:
          enum:
          - won
          - lost
          - null
          type: string
          nullable: true
      required:
      - code
      - created_at
      - dice
      - finished_at
      - id
      - mode
      - my_seats
      - preset
      - rated
      - result
      - rules
      - seats
      - status
      - version
      - winner
    GuestRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        name:
          type: string
          nullable: true
          minLength: 1
          description: Shown to other players. Any script; trimmed.
          maxLength: 24
      additionalProperties: false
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
          description: The expected count of each face.
        call:
          allOf:
          - $ref: '#/components/schemas/CallOdds'
          nullable: true
        suggestion:
          $ref: '#/components/schemas/Move'
      required:
      - call
      - expected
      - seat
      - suggestion
    JudgedCall:
      type: object
      properties:
        quantity:
          type: integer
        face:
          type: integer
      required:
      - face
      - quantity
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
        provisional:
          type: boolean
          description: Fewer than ten rated games.
        rank:
          type: integer
          description: Equal ratings share a rank.
        user:
          type: string
          format: uuid
        name:
          type: string
      required:
      - games
      - mu
      - name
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
          format: uri
          nullable: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/Leader'
      required:
      - next
      - results
    Legal:
      type: object
      properties:
        min_quantity:
          type: object
          additionalProperties:
            type: integer
          description: By face. A face with no legal call is absent.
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
      - min_quantity
    Move:
      type: object
      properties:
        move:
          enum:
          - call
          - challenge
          - exact
          type: string
        quantity:
          type: integer
        face:
          type: integer
      required:
      - move
    MoveReview:
      type: object
      properties:
        version:
          type: integer
        round:
          type: integer
        seat:
          type: integer
        move:
          $ref: '#/components/schemas/Move'
        auto:
          type: boolean
          description: A CPU moved for an absent player. It counts in no summary.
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
          maximum: 1
          minimum: 0
          nullable: true
          description: 'For an exact: that the count equals the call.'
        count:
          type: integer
          description: The true count.
        'true':
          type: boolean
          description: Whether the call was true.
        bluff:
          type: boolean
        won:
          type: boolean
          nullable: true
          description: Null for a call.
        best:
          allOf:
          - $ref: '#/components/schemas/Move'
          description: What Hard would most likely have done.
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
          description: The chance of losing this round's die after the move played.
        best_risk:
          type: number
          format: double
          description: The same after `best`.
        cost:
          type: number
          format: double
          description: The winning chance given away.
        judgement:
          enum:
          - good
          - doubtful
          - mistake
          type: string
          description: From what the mover knew.
        reason:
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
          type: string
      required:
      - auto
      - best
      - best_risk
      - best_share
      - bluff
      - call
      - cost
      - count
      - exact_probability
      - held
      - judgement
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
        preset:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - custom
          type: string
          description: Resets the rules; `custom` starts from `basic`.
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleChoicesRequest'
          description: Overrides single options.
        cpu_level:
          enum:
          - easy
          - normal
          - hard
          type: string
        pace:
          enum:
          - step
          - auto
          - instant
          type: string
          description: '`step` is refused online.'
        turn_seconds:
          type: integer
          maximum: 600
          minimum: 5
          nullable: true
          description: Online only.
        listed:
          type: boolean
          description: 'Online only: show the room in `/rooms`.'
        hints:
          type: boolean
        mode:
          enum:
          - computer
          - pass_and_play
          - online
          type: string
          default: computer
      additionalProperties: false
    Occupant:
      type: object
      properties:
        seat:
          type: integer
        kind:
          enum:
          - human
          - cpu
          - empty
          type: string
        user:
          type: string
          format: uuid
          nullable: true
        name:
          type: string
          nullable: true
        level:
          enum:
          - easy
          - normal
          - hard
          - null
          type: string
          nullable: true
      required:
      - kind
      - level
      - name
      - seat
      - user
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
    PatchedRenameRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        name:
          type: string
          minLength: 1
          description: Shown to other players. Any script; trimmed.
          maxLength: 24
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
        preset:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - custom
          type: string
          description: Resets the rules; `custom` starts from `basic`.
        rules:
          allOf:
          - $ref: '#/components/schemas/RuleChoicesRequest'
          description: Overrides single options.
        cpu_level:
          enum:
          - easy
          - normal
          - hard
          type: string
        pace:
          enum:
          - step
          - auto
          - instant
          type: string
          description: '`step` is refused online.'
        turn_seconds:
          type: integer
          maximum: 600
          minimum: 5
          nullable: true
          description: Online only.
        listed:
          type: boolean
          description: 'Online only: show the room in `/rooms`.'
        hints:
          type: boolean
        expected_version:
          type: integer
          minimum: 0
          nullable: true
          description: 'The version you last saw. If play has moved on since: `stale_version`.'
      additionalProperties: false
    Preset:
      type: object
      properties:
        name:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - custom
          type: string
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
      required:
      - results
    PresetWins:
      type: object
      properties:
        games:
          type: integer
          description: Finished games, but for pass-and-play.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
          maximum: 1
          minimum: 0
          nullable: true
          description: Null with no games.
        preset:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - custom
          type: string
      required:
      - games
      - preset
      - win_rate
      - wins
    Problem:
      type: object
      description: Why a request was refused (RFC 9457).
      properties:
        status:
          type: integer
        code:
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
          type: string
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
          description: Finished games, but for pass-and-play.
        wins:
          type: integer
        win_rate:
          type: number
          format: double
          maximum: 1
          minimum: 0
          nullable: true
          description: Null with no games.
        id:
          type: string
          format: uuid
        name:
          type: string
        guest:
          type: boolean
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
          maximum: 1
          minimum: 0
          nullable: true
          description: Null with no calls.
        challenges:
          type: integer
        challenges_won:
          type: integer
        challenge_rate:
          type: number
          format: double
          maximum: 1
          minimum: 0
          nullable: true
          description: How often challenges were right. Null with none.
        exacts:
          type: integer
        exacts_won:
          type: integer
        exact_rate:
          type: number
          format: double
          maximum: 1
          minimum: 0
          nullable: true
          description: How often exacts were right. Null with none.
        rating:
          allOf:
          - $ref: '#/components/schemas/Rating'
          nullable: true
          description: Null until a rated game.
        rating_history:
          type: array
          items:
            $ref: '#/components/schemas/RatingChange'
          description: The last 200, oldest first.
      required:
      - bluff_rate
      - bluffs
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
      - presets
      - rating
      - rating_history
      - win_rate
      - wins
    QuickPlayRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        preset:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - null
          type: string
          nullable: true
      additionalProperties: false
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
        provisional:
          type: boolean
          description: Fewer than ten rated games.
        rank:
          type: integer
          nullable: true
          description: Null while off the leaderboard.
      required:
      - games
      - mu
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
          enum:
          - cheating
          - stalling
          - name
          - other
          type: string
        text:
          type: string
          nullable: true
          maxLength: 500
      required:
      - reason
      - seat
      additionalProperties: false
    Reveal:
      type: object
      properties:
        round:
          type: integer
        kind:
          enum:
          - challenge
          - exact
          type: string
        by:
          type: integer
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
          format: uri
          nullable: true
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
          enum:
          - computer
          - pass_and_play
          - online
          type: string
        code:
          type: string
          nullable: true
          description: Null for a spectator of an unlisted room.
        status:
          enum:
          - lobby
          - playing
          - finished
          - abandoned
          - voided
          type: string
        preset:
          enum:
          - basic
          - wild_ones
          - locked_face
          - exact_call
          - big_talk
          - perudo
          - custom
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        dice:
          type: integer
          description: How many each seat starts with.
        winner:
          type: integer
          nullable: true
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Occupant'
          description: A seat that someone left still names them.
        rated:
          type: boolean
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
      - dice
      - finished_at
      - id
      - mode
      - preset
      - rated
      - rules
      - seats
      - status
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
            $ref: '#/components/schemas/CallMade'
      required:
      - calls
      - locked
      - number
      - opener
      - wild
    RuleChoicesRequest:
      type: object
      description: Refuses fields it does not know, so that a misspelling is never
        silently ignored.
      properties:
        wild_ones:
          enum:
          - 'off'
          - 'on'
          - until_called
          type: string
        ones_rank:
          enum:
          - low
          - high
          - halving
          type: string
        locked_face:
          enum:
          - 'off'
          - one_die
          - palifico
          type: string
        exact:
          enum:
          - 'off'
          - others_lose
          - regain
          type: string
        first_opener:
          enum:
          - roll_off
          - host
          type: string
        next_opener:
          enum:
          - loser
          - rotate
          type: string
      additionalProperties: false
    Rules:
      type: object
      properties:
        wild_ones:
          enum:
          - 'off'
          - 'on'
          - until_called
          type: string
        ones_rank:
          enum:
          - low
          - high
          - halving
          type: string
        locked_face:
          enum:
          - 'off'
          - one_die
          - palifico
          type: string
        exact:
          enum:
          - 'off'
          - others_lose
          - regain
          type: string
        first_opener:
          enum:
          - roll_off
          - host
          type: string
        next_opener:
          enum:
          - loser
          - rotate
          type: string
      required:
      - exact
      - first_opener
      - locked_face
      - next_opener
      - ones_rank
      - wild_ones
    Seat:
      type: object
      properties:
        seat:
          type: integer
        kind:
          enum:
          - human
          - cpu
          - empty
          type: string
        user:
          type: string
          format: uuid
          nullable: true
        name:
          type: string
          nullable: true
        level:
          enum:
          - easy
          - normal
          - hard
          - null
          type: string
          nullable: true
        away:
          type: boolean
          description: Missed two turns in a row; a CPU moves until they return.
        ready:
          type: boolean
          description: Has asked for the next round.
        left:
          enum:
          - left
          - banned
          - erased
          - operator
          - null
          type: string
          nullable: true
          description: Why a CPU took this seat for good.
        dice:
          type: integer
      required:
      - away
      - dice
      - kind
      - left
      - level
      - name
      - ready
      - seat
      - user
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
          maximum: 1
          minimum: 0
          nullable: true
          description: Null with no moves.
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
          description: Winning chance handed to it by others' moves.
        luck:
          type: number
          format: double
      required:
      - accuracy
      - auto_moves
      - bluffs
      - calls
      - challenges
      - challenges_won
      - decisions
      - doubtful
      - end_chance
      - exacts
      - exacts_won
      - good
      - luck
      - mistakes
      - moves
      - opponents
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
        chances:
          type: array
          items:
            type: number
            format: double
          description: Each seat's chance of winning.
      required:
      - chances
      - dice
      - round
      - version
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
          enum:
          - mistake
          - bluff_caught
          - call_failed
          - call_held
          - exact_won
          - exact_lost
          type: string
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
          description: Null for a guest.
      required:
      - guest
      - id
      - name
      - username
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
    games_start_create:
      operationId: games_start_create
      parameters:
        id: $response.body#/id
    games_stream_retrieve:
      operationId: games_stream_retrieve
      parameters:
        id: $response.body#/id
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
