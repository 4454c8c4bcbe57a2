# The one file to edit. See docs/kubernetes.md.
namespace: engage-hub
resources: [fleet]

images:
  - { name: engage-hub-service, newName: registry.example.com/engage-hub-service, newTag: 0.1.0 }
  - { name: engage-hub-gateway, newName: registry.example.com/engage-hub-gateway, newTag: 0.1.0 }

# Any setting of docs/configuration.md that is not a secret.
configMapGenerator:
  - name: settings
    options: { labels: { engage-hub/step: migrate } }
    literals:
      - ENGAGE_SECRETS_DIR=/run/engage
      - ENGAGE_MAX_REPLICAS=6

# For HTTPS, add options/https or options/ingress.
components: []

# The migration sizes each role's connection limit by this number, so no autoscaler may pass it.
replacements:
  - source: { kind: ConfigMap, name: settings, fieldPath: data.ENGAGE_MAX_REPLICAS }
    targets:
      - select:
          { kind: HorizontalPodAutoscaler, labelSelector: app.kubernetes.io/component=service }
        fieldPaths: [spec.maxReplicas]
