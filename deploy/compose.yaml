# The whole site on one machine. docs/operating.md says what goes into deploy/.env.
name: pipeyard

x-site: &site
  build: { context: .., dockerfile: deploy/Dockerfile }
  env_file: .env
  environment:
    PIPEYARD_PRODUCTION: "1"
    PIPEYARD_PROXIES: "1"
    DATABASE_URL: postgres://pipeyard:${POSTGRES_PASSWORD:?}@postgres/pipeyard
    REDIS_URL: redis://redis
  restart: unless-stopped
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_started }

services:
  migrate:
    <<: *site
    command: [pipeyard, migrate, --no-input]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *site
    command: [pipeyard, web, --host, 0.0.0.0, --port, "8000", --processes, "2"]

  worker:
    <<: *site
    command: [pipeyard, worker, --processes, "2"]

  scheduler:
    <<: *site
    command: [pipeyard, scheduler]

  proxy:
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: pipeyard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, pipeyard]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    # Nothing in Redis needs to outlive it.
    command: [redis-server, --save, ""]
    restart: unless-stopped

networks:
  # Without it Docker relays IPv6 visitors, who then all have its address and share a rate limit.
  default: { enable_ipv6: true }

volumes:
  certificates:
  database:
