info:
  name: Log in
  type: http
  seq: 1

http:
  method: POST
  url: "{{baseUrl}}/login"
  body:
    type: json
    data: |-
      { "user": "demo", "password": "{{password}}" }

runtime:
  scripts:
    - type: after-response
      code: bru.setVar("token", res.body.token);
  assertions:
    - expression: res.status
      operator: eq
      value: "200"
