# Copies a service's `app.kubernetes.io/name` label to every place that says `unnamed`.
apiVersion: builtin
kind: ReplacementTransformer
metadata:
  name: naming
replacements:
  - source: { kind: Deployment, fieldPath: "metadata.labels.[app.kubernetes.io/name]" }
    targets:
      - select: { kind: Deployment }
        fieldPaths:
          - spec.template.spec.containers.0.args.1
          - spec.template.spec.volumes.0.secret.secretName
      - select: { kind: Deployment }
        fieldPaths: [spec.template.spec.containers.0.readinessProbe.httpGet.path]
        options: { delimiter: /, index: 3 }
      - select: { kind: HorizontalPodAutoscaler }
        fieldPaths: [spec.scaleTargetRef.name]
      - select: { name: unnamed }
        fieldPaths: [metadata.name]
