apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: public
spec:
  tls: [{ hosts: [games.example.com], secretName: certificate }]
  rules:
    - host: games.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend: { service: { name: public, port: { name: http } } }
