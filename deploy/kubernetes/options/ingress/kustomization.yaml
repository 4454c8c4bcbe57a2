# An ingress controller serves HTTPS. Put your host name in ingress.yaml.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources: [ingress.yaml]
patches:
  - target: { kind: Service, name: public }
    patch: |
      - { op: replace, path: /spec/type, value: ClusterIP }
      - { op: remove, path: /spec/externalTrafficPolicy }
