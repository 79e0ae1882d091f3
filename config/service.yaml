# The service's defaults. `rowhome serve --config FILE` overrides any of them; docs/http.md explains the limits.
rowhome:
  limits:
    upload: 256MB
    style-or-palette: 256KB
    styles-and-palettes: 1000
    uploads-at-once: 8
    queued-jobs: 16
    cities: 500
    picture-pixels: 67108864
    gif-pixels: 268435456
    gif-duration: 30s
    queued-pictures: 96
    queued-posters: 4
    exports-at-once: 2
    viewers: 3
    cache: 64MB
  viewer:
    display: ${DISPLAY:}
    patience: 60s
server:
  shutdown: graceful
  # A proxy's headers must never make a caller look local.
  forward-headers-strategy: none
  tomcat:
    max-keep-alive-requests: -1
    # Browsers and curl send these as they were typed.
    relaxed-query-chars: ['|', '[', ']', '{', '}', '^', '`', '\']
spring:
  lifecycle:
    timeout-per-shutdown-phase: 20s
  main:
    banner-mode: "off"
    lazy-initialization: true
  mvc:
    async:
      request-timeout: -1
    # A body of curl's default content type is an upload, not a form.
    formcontent:
      filter:
        enabled: false
  servlet:
    multipart:
      resolve-lazily: true
      max-file-size: ${rowhome.limits.upload}
      max-request-size: ${rowhome.limits.upload}
  web:
    resources:
      cache:
        cachecontrol:
          no-cache: true
management:
  endpoints:
    web:
      exposure:
        include: health,prometheus
  endpoint:
    health:
      show-components: always
springdoc:
  api-docs:
    path: /api/v1/openapi
  swagger-ui:
    path: /docs
    disable-swagger-default-url: true
    validator-url: none
logging:
  level:
    root: warn
    org.springdoc: error
    org.springframework.web.servlet.PageNotFound: error
    org.springframework.web.servlet.mvc: error
