info:
  name: Find a parcel
  type: grpc
  seq: 1

grpc:
  url: grpc://{{grpcHost}}
  method: /parcels.Tracker/Find
  methodType: unary
  protoFilePath: tracker.proto
  message:
    - title: message 1
      message: '{ "id": "p1" }'
  auth: inherit

runtime:
  assertions:
    - expression: res.body.status
      operator: eq
      value: packed
