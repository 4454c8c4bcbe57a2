# Creates or upgrades every role and schema. Its log shows the first SuperAdmin's login.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  labels: { app.kubernetes.io/name: migrate, engage-hub/step: migrate }
spec:
  backoffLimit: 4
  template:
    metadata:
      labels: { app.kubernetes.io/name: migrate }
    spec:
      restartPolicy: Never
      containers:
        - name: migrate
          image: engage-hub-service
          args: [migrate]
          envFrom: [{ configMapRef: { name: settings } }]
          volumeMounts: [{ name: secrets, mountPath: /run/engage, readOnly: true }]
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
      volumes: [{ name: secrets, secret: { secretName: migrate, defaultMode: 0440 } }]
