# Put DISCORD_TOKEN and POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up --detach
services:
  baize:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 15s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the bot's token in .env}
      DATABASE_URL: postgres://baize:${POSTGRES_PASSWORD:?Put a password in .env}@postgres/baize
      PRIVACY_URL: ${PRIVACY_URL:-}
      SUPPORT_URL: ${SUPPORT_URL:-}
      AGE_RESTRICTED: ${AGE_RESTRICTED:-}
      MQTT_URL: ${MQTT_URL:-}
      MQTT_TOPIC_PREFIX: ${MQTT_TOPIC_PREFIX:-}
      HTTP_PORT: ${HTTP_PORT:-}
      HTTP_HOST: 0.0.0.0
      PUBLIC_URL: ${PUBLIC_URL:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    ports:
      - 127.0.0.1:9464:9464
      # For the balance API and the live page:
      # - 127.0.0.1:${HTTP_PORT}:${HTTP_PORT}
    volumes:
      - files:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: baize
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a password in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, baize]
      interval: 5s

volumes:
  files:
  postgres:
