opencollection: 1.0.0

info:
  name: Live

request:
  variables:
    - name: webHost
      value: localhost:4011
    - name: grpcHost
      value: localhost:4012
bundled: false
extensions:
  bruno:
    ignore:
      - node_modules
      - .git
