info:
  name: Chat
  type: websocket
  seq: 3

websocket:
  url: ws://{{webHost}}
  message:
    - title: greeting
      selected: true
      message:
        type: text
        data: hello
    - title: farewell
      selected: true
      message:
        type: text
        data: bye
  auth: inherit

runtime:
  scripts:
    - type: tests
      code: |-
        const received = res.body.filter(({ direction }) => direction === "received");
        test("echoes", () => expect(received[0].payload).to.equal("hello"));
        test("says goodbye", () => expect(res.getCloseCode()).to.equal(1000));

settings:
  timeout: 0
  keepAliveInterval: 0
