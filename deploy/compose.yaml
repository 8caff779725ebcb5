# Two nodes, a round-robin proxy and PostgreSQL. Untested: it has not been run
# with a Docker engine. See docs/hosting.md.
name: parlor

x-node: &node
  build: ..
  command: [serve, --no-open, --addr, ":7275", --metrics, --public-url, "${PUBLIC_URL:-http://localhost:7275}"]
  environment:
    PARLOR_DATABASE: postgres://parlor@database/parlor?sslmode=disable
    PGPASSWORD: ${DATABASE_PASSWORD:?choose a password for the database}
  depends_on:
    database: { condition: service_healthy }
  restart: unless-stopped

services:
  node-a: *node
  node-b: *node

  proxy:
    image: nginx:1.28
    ports: ["127.0.0.1:7275:7275"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    depends_on: [node-a, node-b]
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: parlor
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=parlor]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
