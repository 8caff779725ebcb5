# Untested: it has not been built with a Docker engine. See docs/hosting.md.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -o /parlor . && mkdir -p /writable/data /writable/tmp

FROM scratch
# Web Push is sent over HTTPS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65534:65534 /writable/ /
COPY --from=build /parlor /parlor
USER 65534:65534
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 7275
ENTRYPOINT ["/parlor"]
CMD ["serve", "--no-open", "--addr", ":7275"]
