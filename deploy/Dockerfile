# From the project's root:
#   docker build -f deploy/Dockerfile -t hivewatch .
#   docker run -d --restart unless-stopped --stop-timeout 45 -e DISCORD_TOKEN -v hivewatch:/data hivewatch

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

# The binary holds its own fonts, time zones and root certificates.
FROM debian:bookworm-slim
RUN useradd --system hivewatch && install -d -o hivewatch /data
COPY --from=build /source/target/release/hivewatch /usr/local/bin/
USER hivewatch
WORKDIR /data
VOLUME /data
ENTRYPOINT ["hivewatch"]
