# Two gateways behind nginx, sharing PostgreSQL and Ollama. See docs/deploying.md.
name: hearthvoice

x-gateway: &gateway
  build: ..
  environment:
    HEARTHVOICE_SECRET: ${HEARTHVOICE_SECRET:?make one with openssl rand -hex 32}
    HEARTHVOICE_ADMIN_KEY: ${HEARTHVOICE_ADMIN_KEY:?make one with openssl rand -hex 32}
    HEARTHVOICE_HOSTS: ${HEARTHVOICE_HOSTS:-localhost}
    HEARTHVOICE_HOSTED: ${HEARTHVOICE_HOSTED:-false}
    HEARTHVOICE_DATABASE: postgresql://hearthvoice@postgres/hearthvoice
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}
    HEARTHVOICE_LLM: ollama:${MODEL:-smollm2:1.7b}
    OLLAMA_HOST: http://model:11434
    HEARTHVOICE_DRAIN_SECONDS: "20"
  expose: ["8000"]
  depends_on:
    postgres: {condition: service_healthy}
    model-pull: {condition: service_completed_successfully}
  stop_grace_period: 40s
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  # The models are shared, but a data folder is one gateway's alone.
  gateway-1:
    <<: *gateway
    volumes: ["models:/models", "gateway-1:/data"]
  gateway-2:
    <<: *gateway
    volumes: ["models:/models", "gateway-2:/data"]

  nginx:
    image: nginx:1.28-alpine
    # Plain HTTP, so on loopback unless BIND says otherwise.
    ports: ["${BIND:-127.0.0.1}:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    # nginx looks the gateways' addresses up once, so it restarts when Compose replaces one.
    depends_on:
      gateway-1: {condition: service_healthy, restart: true}
      gateway-2: {condition: service_healthy, restart: true}
    stop_grace_period: 40s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: hearthvoice
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets up a new database answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hearthvoice]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

  model:
    image: &ollama ollama/ollama:0.13.5
    environment:
      OLLAMA_NUM_PARALLEL: "4"
    volumes: ["ollama:/root/.ollama"]
    healthcheck:
      test: [CMD, ollama, list]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

  model-pull:
    image: *ollama
    entrypoint: [sh, -c, 'ollama show "$$MODEL" >/dev/null 2>&1 || ollama pull "$$MODEL"']
    environment:
      MODEL: ${MODEL:-smollm2:1.7b}
      OLLAMA_HOST: http://model:11434
    depends_on:
      model: {condition: service_healthy}

volumes:
  gateway-1:
  gateway-2:
  models:
  ollama:
  postgres:
