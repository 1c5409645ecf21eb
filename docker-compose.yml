# Needs SECRET_KEY and POSTGRES_PASSWORD in a .env file: see docs/deployment.md.
# Neither has a default, and nothing starts without them.
name: liarsdice

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://liarsdice:${POSTGRES_PASSWORD:-}@postgres/liarsdice
    REDIS_URL: redis://redis:6379/0
    SECRET_KEY: ${SECRET_KEY:-}
    PROMETHEUS_MULTIPROC_DIR: /metrics
  volumes:
    - metrics:/metrics
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    # By default a failed statement is logged with its row, and rows hold hidden dice.
    command:
      - postgres
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
      - --log_parameter_max_length=0
      - --max_connections=200
    shm_size: 256mb
    environment:
      POSTGRES_USER: liarsdice
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it initialises, the image runs a temporary server on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=liarsdice]
      interval: 5s
      retries: 12

  redis:
    image: redis:8
    restart: unless-stopped
    # It holds nothing that PostgreSQL cannot give again.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      retries: 12

  migrate:
    <<: *app
    command: [migrate, --noinput]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *app
    command: [web, --host, 0.0.0.0, --workers, "${WEB_WORKERS:-2}"]
    ports:
      - ${WEB_ADDRESS:-127.0.0.1:8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as web; web.urlopen("http://127.0.0.1:8000/readyz", timeout=4)
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *app
    command: [worker]

  beat:
    <<: *app
    command: [beat]

volumes:
  postgres:
  # Shared, so that /metrics counts the workers' moves too. In memory, so `down` empties it.
  metrics:
    driver_opts:
      type: tmpfs
      device: tmpfs
      o: uid=10001,mode=0700
