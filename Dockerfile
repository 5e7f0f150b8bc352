# karmadm as an image, for the CronJob of the setting `maintenance`. Tag it with karmadm's version.
FROM rust:1.100-alpine AS build
RUN apk add --no-cache build-base ca-certificates
WORKDIR /source
COPY . .
RUN cargo build --release --locked --bin karmadm

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/karmadm /karmadm
USER 65532:65532
ENTRYPOINT ["/karmadm"]
