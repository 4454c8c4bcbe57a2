resources:
  - migrate.yaml
  - gateway.yaml
  - network.yaml
  - hub
  - ranking
  - fighter
  - memory
  - polls
  - puzzle
  - trivia
  - wheel
  - wordcloud

labels: [{ pairs: { app.kubernetes.io/part-of: engage-hub }, includeTemplates: true }]

# What every pod has in common.
patches:
  - target: { kind: Deployment|Job }
    patch: |
      - { op: add, path: /spec/template/spec/automountServiceAccountToken, value: false }
      - { op: add, path: /spec/template/spec/enableServiceLinks, value: false }
      - op: add
        path: /spec/template/spec/securityContext
        value:
          runAsNonRoot: true
          runAsUser: 10001
          runAsGroup: 10001
          fsGroup: 10001
          seccompProfile: { type: RuntimeDefault }
      - op: add
        path: /spec/template/spec/containers/0/securityContext
        value:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: { drop: [ALL] }
      - { op: add, path: /spec/template/spec/volumes/-, value: { name: scratch, emptyDir: {} } }
      - op: add
        path: /spec/template/spec/containers/0/volumeMounts/-
        value: { name: scratch, mountPath: /tmp }
