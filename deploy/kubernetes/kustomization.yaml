# The gateways alone: PostgreSQL, the model server and the Secret are yours to make. See docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: hearthvoice
resources: [gateway.yaml, ingress.yaml]
images:
  - name: hearthvoice
    newName: your-registry.example/hearthvoice
    newTag: 0.1.0
configMapGenerator:
  - name: gateway
    literals:
      - HEARTHVOICE_HOSTS=voice.example.com  # as in ingress.yaml
      - HEARTHVOICE_HOSTED=true
      - HEARTHVOICE_LLM=openai:your-model
      - OPENAI_BASE_URL=http://model:8080/v1
      - HEARTHVOICE_DRAIN_SECONDS=20
      - HEARTHVOICE_THREADS=2  # as the CPU request; unset, it would count the node's cores
