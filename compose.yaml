# `docker compose up`, then open http://localhost:8080. See docs/containers.md.
name: engage-hub

x-build: &build
  context: .
  dockerfile: deploy/Dockerfile
  network: ${ENGAGE_BUILD_NETWORK:-default}
  # Unset, each image is the official one that the Dockerfile names.
  args: [PYTHON_IMAGE, NGINX_IMAGE, NATS_IMAGE]

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: { driver: json-file, options: { max-size: 50m, max-file: "2" } }

x-probe: &probe
  interval: 10s
  timeout: 10s
  retries: 3
  start_period: 2m

x-after-setup: &after-setup
  setup: { condition: service_completed_successfully }

x-engage: &engage
  <<: *confined
  # Built once, by `setup`.
  image: ${COMPOSE_PROJECT_NAME}-service
  pull_policy: never
  # Any ENGAGE_* setting may be written in .env; those listed below may also come from the shell.
  env_file: [{ path: .env, required: false }]

x-settings: &settings
  ENGAGE_SECRETS_DIR: /run/engage
  ENGAGE_PUBLIC_URL:
  ENGAGE_LOG_LEVEL:

x-store-settings: &store-settings
  ENGAGE_S3_ENDPOINT:
  ENGAGE_S3_ACCESS_KEY:
  ENGAGE_S3_SECRET_KEY:
  ENGAGE_S3_BUCKET:
  ENGAGE_S3_REGION:

x-gateway-settings: &gateway-settings
  ENGAGE_PUBLIC_URL:
  ENGAGE_TRUSTED_PROXIES:
  ENGAGE_TLS_CERTIFICATE: ${ENGAGE_TLS_CERTIFICATE:+/tls/certificate.pem}
  ENGAGE_TLS_KEY: ${ENGAGE_TLS_KEY:+/tls/key.pem}

x-certificate: &certificate
  type: bind
  source: ${ENGAGE_TLS_CERTIFICATE:-/dev/null}
  target: /tls/certificate.pem
  read_only: true
  bind: { create_host_path: false }

x-key: &key
  <<: *certificate
  source: ${ENGAGE_TLS_KEY:-/dev/null}
  target: /tls/key.pem

# The image has no curl, and starting Python for each check would cost more than the idle service.
x-ask: &ask >-
  exec 3<>/dev/tcp/127.0.0.1/$$0 && printf 'GET %s HTTP/1.0\r\nHost: localhost\r\n\r\n'
  "$${1/SERVICE/$$SERVICE}" >&3
  && read -r _ status _ <&3 && [ "$$status" = 200 ]

x-service: &service
  <<: *engage
  stop_grace_period: 20s
  depends_on:
    migrate: { condition: service_completed_successfully }
    nats: { condition: service_started }
  healthcheck:
    <<: *probe
    test: [CMD, bash, -c, *ask, "8000", /api/v1/SERVICE/healthz]

services:
  gateway:
    <<: *confined
    build: { <<: *build, target: gateway }
    ports: ["${ENGAGE_PORT:-8080}:8080"]
    # `setup` reads these. They are repeated so that a change replaces this container too.
    environment: *gateway-settings
    volumes: ["secrets-gateway:/run/engage:ro", *certificate, *key]
    depends_on:
      setup: { condition: service_completed_successfully, restart: true }
      hub: { condition: service_started }
    healthcheck:
      <<: *probe
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:8081/livez"]

  hub:
    <<: *service
    command: [serve, hub]
    volumes: ["secrets-hub:/run/engage:ro"]
    environment:
      <<: [*settings, *store-settings]
      SERVICE: hub
      ENGAGE_LAN_URL:

  ranking:
    <<: *service
    command: [serve, ranking]
    volumes: ["secrets-ranking:/run/engage:ro"]
    environment: { <<: *settings, SERVICE: ranking }

  trivia:
    <<: *service
    command: [serve, trivia]
    volumes: ["secrets-trivia:/run/engage:ro"]
    environment: { <<: *settings, SERVICE: trivia, ENGAGE_QUICK_ROOMS: }

  memory:
    <<: *service
    command: [serve, memory]
    volumes: ["secrets-memory:/run/engage:ro"]
    environment: { <<: *settings, SERVICE: memory }

  fighter:
    <<: *service
    command: [serve, fighter]
    volumes: ["secrets-fighter:/run/engage:ro"]
    environment: { <<: *settings, SERVICE: fighter }

  wheel:
    <<: *service
    command: [serve, wheel]
    volumes: ["secrets-wheel:/run/engage:ro"]
    environment: { <<: *settings, SERVICE: wheel }

  wordcloud:
    <<: *service
    command: [serve, wordcloud]
    volumes: ["secrets-wordcloud:/run/engage:ro"]
    environment: { <<: *settings, SERVICE: wordcloud }

  # To limit polls by country, mount an MMDB file and name it in ENGAGE_COUNTRY_DATABASE.
  polls:
    <<: *service
    command: [serve, polls]
    volumes: ["secrets-polls:/run/engage:ro"]
    environment: { <<: *settings, SERVICE: polls, ENGAGE_COUNTRY_DATABASE: }

  puzzle:
    <<: *service
    command: [serve, puzzle]
    volumes: ["secrets-puzzle:/run/engage:ro"]
    environment: { <<: *settings, SERVICE: puzzle }

  # Makes the secrets on the first start, and gives each container a volume with only its own.
  # The gateway's holds its configuration.
  setup:
    <<: *engage
    build: { <<: *build, target: service }
    restart: "no"
    command: [secrets, /secrets, --published, "${ENGAGE_PORT:-8080}"]
    # Only to read the machine's LAN address, for QR codes. It listens on nothing.
    network_mode: host
    environment: *gateway-settings
    volumes: &all-secrets
      - *certificate
      - *key
      - secrets-setup:/secrets/setup
      - secrets-gateway:/secrets/gateway
      - secrets-migrate:/secrets/migrate
      - secrets-postgres:/secrets/postgres
      - secrets-nats:/secrets/nats
      - secrets-minio:/secrets/minio
      - secrets-hub:/secrets/hub
      - secrets-ranking:/secrets/ranking
      - secrets-trivia:/secrets/trivia
      - secrets-memory:/secrets/memory
      - secrets-puzzle:/secrets/puzzle
      - secrets-polls:/secrets/polls
      - secrets-wordcloud:/secrets/wordcloud
      - secrets-wheel:/secrets/wheel
      - secrets-fighter:/secrets/fighter

  # Its log shows the first SuperAdmin's login.
  migrate:
    <<: *engage
    restart: "no"
    command: [migrate]
    volumes: ["secrets-migrate:/run/engage:ro"]
    environment:
      <<: *settings
      ENGAGE_ADMIN_EMAIL:
      ENGAGE_ADMIN_PASSWORD:
      ENGAGE_MAX_REPLICAS:
    depends_on:
      postgres: { condition: service_healthy }

  # `docker compose run --rm demo`
  demo:
    <<: *engage
    profiles: [demo]
    restart: "no"
    command: [demo]
    volumes: ["secrets-hub:/run/engage:ro"]
    environment: *settings

  # `docker compose run --rm -T backup > copy.zip`. See docs/backup.md.
  backup: &backup
    <<: *engage
    profiles: [backup]
    restart: "no"
    command: [backup, --secrets, /secrets, "-"]
    # The copy passes through /tmp and standard output: it belongs in neither memory nor a log.
    read_only: false
    tmpfs: []
    logging: { driver: none }
    volumes: *all-secrets
    environment: *store-settings
    depends_on:
      postgres: { condition: service_healthy }
      minio: { condition: service_healthy }

  # `docker compose run --rm -T restore < copy.zip`
  restore:
    <<: *backup
    command: [restore, --secrets, /secrets, "-"]

  postgres:
    <<: *confined
    image: ${POSTGRES_IMAGE:-postgres:18}
    user: postgres
    command:
      - postgres
      # Nine services, each allowed 70, and 20 to spare. See docs/scaling.md.
      - --max_connections=${POSTGRES_MAX_CONNECTIONS:-650}
      - --shared_buffers=512MB
      - --jit=off
      # Otherwise a failed statement is logged with its values, tokens included.
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
    stop_grace_period: 1m
    environment:
      POSTGRES_DB: engage
      POSTGRES_PASSWORD_FILE: /run/engage/password
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C.UTF-8
    shm_size: 256m
    # For its socket folder.
    read_only: false
    volumes: ["postgres:/var/lib/postgresql", "secrets-postgres:/run/engage:ro"]
    depends_on: *after-setup
    healthcheck:
      <<: *probe
      # Everything else waits for this one.
      interval: 3s
      test: [CMD, pg_isready, -q, -h, 127.0.0.1]

  nats:
    <<: *confined
    build: { <<: *build, target: nats }
    command: [nats-server, -c, /run/engage/nats.conf, -js, -sd, /data, -m, "8222"]
    volumes: ["nats:/data", "secrets-nats:/run/engage:ro"]
    depends_on: *after-setup
    healthcheck:
      <<: *probe
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:8222/healthz"]

  minio:
    <<: *confined
    build: { <<: *build, target: minio }
    environment:
      MINIO_ROOT_USER: engage
      MINIO_ROOT_PASSWORD_FILE: /run/engage/password
    volumes: ["minio:/data", "secrets-minio:/run/engage:ro"]
    depends_on: *after-setup
    healthcheck:
      <<: *probe
      test: [CMD, bash, -c, *ask, "9000", /minio/health/cluster]

volumes:
  postgres:
  nats:
  minio:
  secrets-setup:
  secrets-gateway:
  secrets-migrate:
  secrets-postgres:
  secrets-nats:
  secrets-minio:
  secrets-hub:
  secrets-ranking:
  secrets-trivia:
  secrets-memory:
  secrets-puzzle:
  secrets-polls:
  secrets-wordcloud:
  secrets-wheel:
  secrets-fighter:
