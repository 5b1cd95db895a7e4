info:
  name: Listen to ticks
  type: http
  seq: 4

http:
  method: GET
  url: http://{{webHost}}/ticks
  auth: inherit

runtime:
  scripts:
    - type: tests
      code: 'test("counts from 1", () => expect(res.events[0]).to.include({ event: "tick", data: "1" }));'

settings:
  encodeUrl: false
  timeout: 0
  followRedirects: true
  maxRedirects: 5
  forwardAuthorizationHeader: false
