apiVersion: apps/v1
kind: Deployment
metadata:
  name: unnamed
spec:
  # A role has connections for one replica more than its autoscaler's maximum.
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  template:
    metadata:
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "8000" }
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: service
          image: engage-hub-service
          args: [serve, unnamed]
          ports: [{ name: http, containerPort: 8000 }]
          envFrom: [{ configMapRef: { name: settings } }]
          volumeMounts: [{ name: secrets, mountPath: /run/engage, readOnly: true }]
          startupProbe:
            tcpSocket: { port: http }
            periodSeconds: 2
            failureThreshold: 60
          readinessProbe:
            httpGet: { path: /api/v1/unnamed/healthz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          # Not healthz, or a database outage would restart everything and drop every socket.
          # gunicorn replaces a worker that hangs.
          livenessProbe:
            tcpSocket: { port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          # Nodes learn of a pod's removal after it does.
          lifecycle:
            preStop: { exec: { command: [sleep, "5"] } }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1536Mi }
      volumes: [{ name: secrets, secret: { secretName: unnamed, defaultMode: 0440 } }]
---
apiVersion: v1
kind: Service
metadata:
  name: unnamed
spec:
  ports: [{ name: http, port: 8000, targetPort: http }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: unnamed
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: unnamed }
  minReplicas: 1
  # Replaced by ENGAGE_MAX_REPLICAS.
  maxReplicas: 1
  # A replica is one process, so it can use one core at most.
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 500m } }
  # A show is quiet between questions, and removing a replica makes its players reconnect.
  behavior:
    scaleDown:
      stabilizationWindowSeconds: 1800
      policies: [{ type: Pods, value: 1, periodSeconds: 300 }]
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: unnamed
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/component: service }
