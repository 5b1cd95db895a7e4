info:
  name: Delete the order
  type: http
  seq: 3

http:
  method: DELETE
  url: "{{baseUrl}}/orders/{{orderId}}"
  auth: inherit

runtime:
  assertions:
    - expression: res.status
      operator: eq
      value: "204"
