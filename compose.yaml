# PYVET_TOKEN=... docker compose up --build --scale worker=2
x-pyvet: &pyvet
  build: .
  volumes: [files:/data]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  # Longer than --grace, in which running jobs end.
  stop_grace_period: 40s
  restart: unless-stopped
  depends_on:
    valkey: { condition: service_healthy }

services:
  api:
    <<: *pyvet
    command: serve --host 0.0.0.0 --redis redis://valkey:6379 --store /data
    environment:
      PYVET_TOKEN: ${PYVET_TOKEN:?Set it to a long random text.}
    ports: ["127.0.0.1:8420:8420"]
  worker:
    <<: *pyvet
    command: worker --redis redis://valkey:6379
    healthcheck: { disable: true }
  valkey:
    image: valkey/valkey:8
    command: valkey-server --appendonly yes --appendfsync always
    volumes: [jobs:/data]
    restart: unless-stopped
    healthcheck: { test: [CMD, valkey-cli, ping], interval: 2s }

volumes:
  files:
  jobs:
