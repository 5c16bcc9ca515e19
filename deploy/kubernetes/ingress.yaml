# The annotations are ingress-nginx's. Another controller needs the same: a consistent hash of `?player=`.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: gateway
  annotations:
    nginx.ingress.kubernetes.io/upstream-hash-by: $arg_player
    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
    nginx.ingress.kubernetes.io/proxy-body-size: 256m
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"  # so that a stranger's upload is refused unread
    nginx.ingress.kubernetes.io/enable-access-log: "false"  # queries hold players' names and words
spec:
  ingressClassName: nginx
  tls:
    - hosts: [voice.example.com]
      secretName: hearthvoice-tls
  rules:
    - host: voice.example.com
      http:
        paths:  # not /metrics, nor the demo
          - path: /v1
            pathType: Prefix
            backend:
              service: {name: gateway, port: {name: http}}
