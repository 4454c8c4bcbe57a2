# Services believe the client's address that the gateway reports, so only our own pods reach them.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: within-the-fleet
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/part-of: engage-hub }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/part-of: engage-hub }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: public
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: gateway }
  ingress:
    - ports: [{ port: public }]
