apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
  labels: { app.kubernetes.io/name: gateway }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  template:
    metadata:
      labels: { app.kubernetes.io/name: gateway }
    spec:
      # With no resolver, nginx looks each Service up once. A Service keeps its address for life.
      initContainers:
        - name: configure
          image: engage-hub-service
          command: [sh, -c, engage gateway-config > /run/engage/nginx.conf]
          envFrom: [{ configMapRef: { name: settings } }]
          volumeMounts: [{ name: configuration, mountPath: /run/engage }]
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      containers:
        - name: gateway
          image: engage-hub-gateway
          ports:
            - { name: public, containerPort: 8080 }
            - { name: internal, containerPort: 8081 }
          volumeMounts: [{ name: configuration, mountPath: /run/engage, readOnly: true }]
          readinessProbe:
            httpGet: { path: /livez, port: internal }
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: { path: /livez, port: internal }
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            preStop: { exec: { command: [sleep, "10"] } }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1536Mi }
      volumes: [{ name: configuration, emptyDir: {} }]
---
apiVersion: v1
kind: Service
metadata:
  name: public
spec:
  type: LoadBalancer
  # Keeps each player's own address.
  externalTrafficPolicy: Local
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: http, port: 80, targetPort: public }]
---
# Services call each other through this one.
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: { app.kubernetes.io/name: gateway }
  ports: [{ name: internal, port: 8081, targetPort: internal }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gateway }
  minReplicas: 2
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 700m } }
  behavior:
    scaleDown:
      stabilizationWindowSeconds: 1800
      policies: [{ type: Pods, value: 1, periodSeconds: 300 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: gateway }
