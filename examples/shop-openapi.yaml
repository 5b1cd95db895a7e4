openapi: 3.1.0
info: { title: Shop, version: "1.0" }
paths:
  /login:
    post:
      responses:
        "200":
          description: A token
          content:
            application/json:
              schema: { type: object, required: [token], properties: { token: { type: string } } }
        "401": { description: Wrong password }
  /orders:
    get:
      responses:
        "200":
          description: All orders
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Order" } }
    post:
      responses:
        "201": { $ref: "#/components/responses/Order" }
  /orders/{id}:
    parameters:
      - { name: id, in: path, required: true, schema: { type: integer } }
    get:
      responses:
        "200": { $ref: "#/components/responses/Order" }
        "404": { description: No such order }
    delete:
      responses:
        "204": { description: Deleted }
components:
  responses:
    Order:
      description: An order
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Order" }
  schemas:
    Order:
      type: object
      required: [id, item, quantity]
      properties:
        # The demo's server sends a number, so that a contract check has a violation to report.
        id: { type: string }
        item: { type: string }
        quantity: { type: integer, minimum: 1 }
