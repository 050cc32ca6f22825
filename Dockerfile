# The full image has the compiler that SQLite needs where no prebuilt binary can be fetched.
FROM node:26 AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --include=dev --ignore-scripts && npm rebuild better-sqlite3
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:26-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/pedhetl && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
ENV DATABASE_PATH=/data/pedhetl.sqlite HEALTH_PORT=8080
# The start period allows for upgrading a large database.
HEALTHCHECK --start-period=2m CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["pedhetl", "bot"]
