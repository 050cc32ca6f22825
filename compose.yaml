# Fixed, so that renaming or moving this folder does not start the bot on a new, empty volume.
name: pedhetl

services:
  pedhetl:
    build: .
    restart: unless-stopped
    # Named one by one: a DATABASE_PATH from .env would move the game off the volume.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in a file named .env beside compose.yaml}
      BACKUPS: ${BACKUPS:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      PAGE_URL: ${PAGE_URL:-}
    volumes:
      - game:/data
    read_only: true
    # The bot gives replies in flight up to 27 seconds.
    stop_grace_period: 30s

volumes:
  game:
