server:
  address: 127.0.0.1
spring:
  mvc:
    problemdetails:
      enabled: true
logging:
  level:
    root: warn
