# `docker compose up`, then open http://localhost:8080. See docs/running.md.
name: engage-hub

x-build: &build
  context: .
  dockerfile: deploy/Dockerfile
  network: ${ENGAGE_BUILD_NETWORK:-default}
  # Unset, each image is the official one that the Dockerfile names.
  args: [PYTHON_IMAGE, NGINX_IMAGE, NATS_IMAGE, ENGAGE_TRUSTED_PROXIES]

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: { driver: json-file, options: { max-size: 50m, max-file: "2" } }

x-probe: &probe
  interval: 3s
  timeout: 10s
  retries: 5
  start_period: 2m

x-after-setup: &after-setup
  setup: { condition: service_completed_successfully }

x-engage: &engage
  <<: *confined
  build: { <<: *build, target: service }
  # Any ENGAGE_* setting may be written in .env; those listed below may also come from the shell.
  env_file: [{ path: .env, required: false }]

x-settings: &settings
  ENGAGE_SECRETS_DIR: /run/engage
  ENGAGE_PUBLIC_URL:
  ENGAGE_LOG_LEVEL:

x-service: &service
  <<: *engage
  stop_grace_period: 20s
  depends_on:
    migrate: { condition: service_completed_successfully }
    nats: { condition: service_healthy }
  healthcheck:
    <<: *probe
    test:
      - CMD
      - python3
      - -ISc
      - |
        import http.client, os
        service = http.client.HTTPConnection("127.0.0.1", 8000)
        service.request("GET", f"/api/v1/{os.environ['SERVICE']}/healthz")
        assert service.getresponse().status == 200

services:
  gateway:
    <<: *confined
    build: { <<: *build, target: gateway }
    ports: ["${ENGAGE_PORT:-8080}:8080"]
    depends_on:
      hub: { condition: service_healthy }
    healthcheck:
      <<: *probe
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:8080/livez"]

  hub:
    <<: *service
    command: [serve, hub]
    volumes: ["secrets-hub:/run/engage:ro"]
    environment:
      <<: *settings
      SERVICE: hub
      ENGAGE_LAN_URL:
      ENGAGE_S3_ENDPOINT:
      ENGAGE_S3_ACCESS_KEY:
      ENGAGE_S3_SECRET_KEY:
      ENGAGE_S3_BUCKET:
      ENGAGE_S3_REGION:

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
  setup:
    <<: *engage
    restart: "no"
    command: [secrets, /secrets]
    volumes:
      - secrets-setup:/secrets/setup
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

  postgres:
    <<: *confined
    image: ${POSTGRES_IMAGE:-postgres:18}
    user: postgres
    # Nine services, each allowed 70.
    command: [postgres, -c, max_connections=650, -c, jit=off]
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
      test:
        - CMD
        - python3
        - -ISc
        - |
          import http.client
          store = http.client.HTTPConnection("127.0.0.1", 9000)
          store.request("GET", "/minio/health/cluster")
          assert store.getresponse().status == 200

volumes:
  postgres:
  nats:
  minio:
  secrets-setup:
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
