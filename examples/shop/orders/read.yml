info:
  name: Read the order
  type: http
  seq: 2

http:
  method: GET
  url: "{{baseUrl}}/orders/:id"
  params:
    - name: id
      value: "{{orderId}}"
      type: path
  auth: inherit

runtime:
  scripts:
    - type: tests
      code: |-
        test("holds what was ordered", () => {
          expect(res.body).to.include({ item: "dog bed", quantity: 2 });
        });
