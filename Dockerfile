# This file is not built in the project's CI.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w" -o /countersign ./cmd/countersign && mkdir /empty

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /countersign /countersign
COPY LICENSE NOTICE /
USER 65532:65532
COPY --from=build --chown=65532:65532 /empty /tmp
WORKDIR /project
EXPOSE 8470
ENTRYPOINT ["/countersign"]
CMD ["serve", "--listen", "0.0.0.0:8470", "--log-format", "json"]
