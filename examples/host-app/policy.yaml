version: 1
owners: { support: sam@host.example }
sources:
  projects: { file: projects.csv, key: project }
actions:
  delete_project:
    about: Deletes the project and its files.
    risk: { reversible: false, blast_radius: one, cost: none, external: false }
    approver: requester
    target: project
    fields:
      project: { source: projects, by: project }
    rules:
      - &own_tenant { when: "records.projects.tenant != scope", tier: never, because: it is another tenant's project }
  invite_people:
    about: Gives people access to the project.
    tier: review
    approver: records.projects.manager
    target: project
    fields:
      project: { source: projects, by: project }
      people:  { type: array }
    rules: [*own_tenant]
