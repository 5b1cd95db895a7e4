info:
  name: Follow a parcel
  type: grpc
  seq: 2

grpc:
  url: grpc://{{grpcHost}}
  method: /parcels.Tracker/Follow
  methodType: server-streaming
  protoFilePath: tracker.proto
  message:
    - title: message 1
      message: '{ "id": "p1" }'
  auth: inherit

runtime:
  scripts:
    - type: tests
      code: test("it arrives", () => expect(res.body.at(-1).status).to.equal("delivered"));
