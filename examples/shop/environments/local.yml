name: local
variables:
  - name: baseUrl
    value: http://localhost:4010
  - secret: true
    name: password
