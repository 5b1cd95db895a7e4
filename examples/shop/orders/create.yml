info:
  name: Create an order
  type: http
  seq: 1

http:
  method: POST
  url: "{{baseUrl}}/orders"
  body:
    type: json
    data: |-
      { "item": "dog bed", "quantity": 2 }
  auth: inherit

runtime:
  scripts:
    - type: after-response
      code: bru.setVar("orderId", res.body.id);
  assertions:
    - expression: res.status
      operator: eq
      value: "201"
