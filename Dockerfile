FROM rust:1.95-slim-bookworm AS builder
# `dist` is faster to run, and takes more memory to build.
ARG PROFILE=release
WORKDIR /build
COPY . .
# The caches spare a rebuild its dependencies. They are not in the layer, so the binary is copied out.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/build/target \
    cargo build --profile "$PROFILE" --locked && cp "target/$PROFILE/garden-party" /garden-party

# Root certificates, time zones and SQLite are compiled in, so nothing is installed here.
FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --no-create-home garden && install -d -o garden -g garden /data
COPY --from=builder /garden-party /usr/local/bin/garden-party
USER 10001:10001
# The database, and config.toml if there is one, are in the working folder.
WORKDIR /data
VOLUME /data
# SQLite rewrites its file through a temporary one, which may be too large for /tmp.
ENV SQLITE_TMPDIR=/data
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["garden-party", "health"]
CMD ["garden-party"]
