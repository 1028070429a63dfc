- id: fqg-gen-check
  name: Check challenges
  description: Run the gates on changed challenges and blueprints, and validate pack files.
  entry: fqg-gen check
  language: python
  # Where fqg-gen writes by default. Set `files` if your challenges lie elsewhere.
  files: ^generated/
  types: [yaml]
  require_serial: true
