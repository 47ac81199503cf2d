FROM node:22-slim AS build
WORKDIR /baize
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /baize
COPY --from=build /baize/package.json ./
COPY --from=build /baize/node_modules node_modules
COPY --from=build /baize/dist dist
COPY --from=build /baize/drizzle drizzle
COPY --from=build /baize/assets assets
COPY --from=build /baize/locales locales
RUN install -d -o node /data
ENV NODE_ENV=production DATA_DIR=/data METRICS_HOST=0.0.0.0 METRICS_PORT=9464
USER node
VOLUME /data
EXPOSE 9464
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.METRICS_PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/main.js"]
CMD ["start"]
