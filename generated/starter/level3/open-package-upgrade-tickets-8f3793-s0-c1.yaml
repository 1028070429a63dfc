# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: open-package-upgrade-tickets-8f3793-s0-c1
family: open-package-upgrade-tickets-8f3793
title: Open upgrade tickets for services that run a vulnerable package
kind: workflow
domain: software
complexity: hard
tags: [security, dependencies, tickets]

prompt: |-
  Security has flagged a vulnerable package in advisory SEC-2025-4729. Please open one upgrade ticket for every active service that has an affected version in production (the first and last affected versions both count). Check the existing tickets first and skip any service that already has an open one for this advisory; cancelled ones don't count.

  Each ticket goes to the team that owns the service and should target the lowest stable release above the affected range. It's due on the advisory's publication date plus the calendar days that our fix policy allows for that severity and the service's tier.

  Then tell me the earliest due date among the tickets you created. Just the date, as YYYY-MM-DD.

seed_sql: |
  CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT NOT NULL, channel TEXT NOT NULL);
  CREATE TABLE services (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, team_id INTEGER NOT NULL REFERENCES teams (id), tier TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE packages (id INTEGER PRIMARY KEY, name TEXT NOT NULL, license TEXT NOT NULL, blocked INTEGER NOT NULL);
  CREATE TABLE releases (id INTEGER PRIMARY KEY, package_id INTEGER NOT NULL REFERENCES packages (id), version TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE advisories (id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, package_id INTEGER NOT NULL REFERENCES packages (id), severity TEXT NOT NULL, first_affected TEXT NOT NULL, last_affected TEXT NOT NULL, published_on TEXT NOT NULL, dismissed INTEGER NOT NULL);
  CREATE TABLE tickets (id INTEGER PRIMARY KEY, advisory_id INTEGER NOT NULL REFERENCES advisories (id), service_id INTEGER NOT NULL REFERENCES services (id), team_id INTEGER NOT NULL REFERENCES teams (id), release_id INTEGER NOT NULL REFERENCES releases (id), due_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE installs (service_id INTEGER NOT NULL REFERENCES services (id), package_id INTEGER NOT NULL REFERENCES packages (id), version TEXT NOT NULL, environment TEXT NOT NULL);
  CREATE TABLE fix_policies (severity TEXT NOT NULL, tier TEXT NOT NULL, days_to_fix INTEGER NOT NULL);
  CREATE TABLE paging_policies (severity TEXT NOT NULL, contact TEXT NOT NULL, method TEXT NOT NULL);
  CREATE TABLE advisory_notes (advisory_id INTEGER NOT NULL REFERENCES advisories (id), author TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE incidents (service_id INTEGER NOT NULL REFERENCES services (id), happened_on TEXT NOT NULL, summary TEXT NOT NULL);
  CREATE TABLE runners (name TEXT NOT NULL, os TEXT NOT NULL, state TEXT NOT NULL);
  CREATE TABLE certificates (hostname TEXT NOT NULL, issuer TEXT NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE feature_flags (name TEXT NOT NULL, state TEXT NOT NULL);
  CREATE VIEW needed_tickets AS SELECT a.id AS advisory_id, s.id AS service_id, s.team_id AS team_id, r.id AS release_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM advisories a JOIN installs i ON i.package_id = a.package_id AND i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected JOIN services s ON s.id = i.service_id AND s.status = 'active' JOIN fix_policies p ON p.severity = a.severity AND p.tier = s.tier JOIN releases r ON r.package_id = a.package_id WHERE r.version = (SELECT MIN(x.version) FROM releases x WHERE x.package_id = a.package_id AND x.status = 'stable' AND x.version > a.last_affected) AND NOT EXISTS (SELECT 1 FROM tickets t WHERE t.advisory_id = a.id AND t.service_id = s.id AND t.status = 'open');
  INSERT INTO teams (id, name, channel) VALUES
    (42307, 'Payments', '#payments'),
    (43236, 'Discovery', '#discovery'),
    (45335, 'Identity', '#identity'),
    (47362, 'Platform', '#platform');
  INSERT INTO packages (id, name, license, blocked) VALUES
    (18936, 'yamlweave', 'MIT', 0),
    (20664, 'tokenmint', 'Apache-2.0', 0),
    (21635, 'pixelpress', 'BSD-3-Clause', 0),
    (22757, 'zipcourier', 'MIT', 0),
    (23688, 'httpbridge', 'ISC', 0);
  INSERT INTO fix_policies (severity, tier, days_to_fix) VALUES
    ('critical', 'edge', 3),
    ('critical', 'core', 5),
    ('critical', 'internal', 9),
    ('high', 'edge', 11),
    ('high', 'core', 16),
    ('high', 'internal', 23),
    ('medium', 'edge', 34),
    ('medium', 'core', 47),
    ('medium', 'internal', 58);
  INSERT INTO paging_policies (severity, contact, method) VALUES
    ('critical', 'Duty manager', 'phone'),
    ('high', 'On-call engineer', 'pager'),
    ('medium', 'Triage inbox', 'email');
  INSERT INTO runners (name, os, state) VALUES
    ('build-alder', 'Linux', 'idle'),
    ('build-birch', 'macOS', 'busy'),
    ('build-cedar', 'Linux', 'offline');
  INSERT INTO certificates (hostname, issuer, expires_on) VALUES
    ('shop.example.com', 'Northgate CA', '2025-11-19'),
    ('login.example.com', 'Northgate CA', '2026-01-27');
  INSERT INTO feature_flags (name, state) VALUES
    ('one-click-reorder', 'on'),
    ('dark-theme', 'off'),
    ('passkey-login', 'on');
  INSERT INTO services (id, name, team_id, tier, status) VALUES
    (51258, 'checkout-api', 42307, 'edge', 'active'),
    (51489, 'ledger-worker', 42307, 'core', 'active'),
    (52268, 'search-api', 43236, 'edge', 'active'),
    (52796, 'catalog-sync', 43236, 'internal', 'active'),
    (53986, 'login-gateway', 45335, 'edge', 'active'),
    (54663, 'session-store', 45335, 'core', 'active'),
    (55316, 'report-builder', 47362, 'internal', 'active'),
    (55949, 'checkout-web', 47362, 'edge', 'retired'),
    (56671, 'mail-relay', 47362, 'core', 'active');
  INSERT INTO releases (id, package_id, version, status) VALUES
    (35360, 18936, '2.3.0', 'stable'),
    (35557, 18936, '2.4.0', 'stable'),
    (35911, 18936, '2.4.2', 'stable'),
    (36051, 18936, '2.4.3', 'withdrawn'),
    (36290, 18936, '2.4.4', 'stable'),
    (36447, 18936, '2.5.0', 'stable'),
    (36637, 20664, '1.6.1', 'stable'),
    (36721, 20664, '1.7.0', 'stable'),
    (37008, 20664, '1.7.5', 'stable'),
    (37182, 20664, '1.8.0', 'beta'),
    (37502, 20664, '1.8.1', 'stable'),
    (37555, 20664, '1.9.0', 'stable'),
    (37733, 21635, '5.0.2', 'stable'),
    (38035, 21635, '5.1.0', 'stable'),
    (38222, 21635, '5.1.3', 'stable'),
    (38348, 21635, '5.1.4', 'withdrawn'),
    (38690, 21635, '5.2.0', 'beta'),
    (38868, 21635, '5.2.1', 'stable'),
    (38923, 21635, '5.3.0', 'stable'),
    (39278, 22757, '3.2.1', 'stable'),
    (39396, 22757, '3.2.6', 'stable'),
    (39695, 22757, '3.2.7', 'withdrawn'),
    (39830, 22757, '3.3.0', 'stable'),
    (40095, 22757, '3.4.2', 'stable'),
    (40257, 23688, '4.0.8', 'stable'),
    (40467, 23688, '4.1.1', 'stable'),
    (40633, 23688, '4.1.6', 'stable'),
    (40831, 23688, '4.1.7', 'withdrawn'),
    (40941, 23688, '4.1.8', 'stable'),
    (41294, 23688, '4.2.0', 'stable');
  INSERT INTO advisories (id, code, package_id, severity, first_affected, last_affected, published_on, dismissed) VALUES
    (27600, 'SEC-2025-4817', 18936, 'critical', '2.4.0', '2.4.2', '2025-06-09', 0),
    (28675, 'SEC-2025-4863', 20664, 'high', '1.6.1', '1.7.5', '2025-06-10', 0),
    (29421, 'SEC-2025-4729', 21635, 'medium', '5.1.0', '5.1.3', '2025-06-04', 0),
    (30625, 'SEC-2025-4781', 22757, 'high', '3.2.1', '3.2.6', '2025-06-06', 0),
    (32251, 'SEC-2025-4892', 23688, 'critical', '4.1.1', '4.1.6', '2025-06-11', 0);
  INSERT INTO installs (service_id, package_id, version, environment) VALUES
    (51258, 18936, '2.4.2', 'production'),
    (51489, 18936, '2.4.0', 'production'),
    (52268, 18936, '2.4.2', 'production'),
    (52796, 18936, '2.3.0', 'production'),
    (52796, 18936, '2.4.2', 'staging'),
    (55949, 18936, '2.4.0', 'production'),
    (51258, 20664, '1.8.1', 'production'),
    (51258, 20664, '1.7.5', 'staging'),
    (53986, 20664, '1.7.5', 'production'),
    (54663, 20664, '1.6.1', 'production'),
    (55316, 20664, '1.7.0', 'production'),
    (55949, 20664, '1.7.0', 'production'),
    (56671, 20664, '1.7.5', 'production'),
    (52268, 21635, '5.1.3', 'production'),
    (52268, 21635, '5.2.1', 'staging'),
    (52796, 21635, '5.1.0', 'production'),
    (55316, 21635, '5.1.3', 'production'),
    (55949, 21635, '5.1.0', 'production'),
    (56671, 21635, '5.0.2', 'production'),
    (56671, 21635, '5.1.3', 'staging'),
    (51489, 22757, '3.2.6', 'production'),
    (52796, 22757, '3.2.6', 'production'),
    (54663, 22757, '3.3.0', 'production'),
    (54663, 22757, '3.2.6', 'staging'),
    (55316, 22757, '3.2.1', 'production'),
    (55949, 22757, '3.2.1', 'production'),
    (51258, 23688, '4.1.6', 'production'),
    (51489, 23688, '4.1.1', 'production'),
    (52268, 23688, '4.0.8', 'production'),
    (52268, 23688, '4.1.6', 'staging'),
    (53986, 23688, '4.1.1', 'production'),
    (55949, 23688, '4.1.6', 'production'),
    (56671, 23688, '4.1.6', 'production');
  INSERT INTO incidents (service_id, happened_on, summary) VALUES
    (51258, '2025-02-18', 'Card payments timed out'),
    (52268, '2025-03-07', 'Stale results after reindexing'),
    (54663, '2025-01-22', 'Slow failover'),
    (56671, '2025-04-15', 'Outbound queue backed up');
  INSERT INTO tickets (id, advisory_id, service_id, team_id, release_id, due_on, status) VALUES
    (11459, 27600, 52268, 43236, 36290, '2025-06-12', 'open'),
    (12143, 27600, 51489, 42307, 36051, '2025-06-14', 'cancelled'),
    (12581, 28675, 53986, 45335, 37502, '2025-06-21', 'open'),
    (13479, 28675, 54663, 45335, 37182, '2025-06-26', 'cancelled'),
    (13870, 29421, 55316, 47362, 38868, '2025-08-01', 'open'),
    (14839, 29421, 52796, 43236, 38348, '2025-08-01', 'cancelled'),
    (14927, 30625, 51489, 42307, 39830, '2025-06-22', 'open'),
    (15542, 30625, 55316, 47362, 39695, '2025-06-29', 'cancelled'),
    (16292, 32251, 51258, 42307, 40941, '2025-06-14', 'open'),
    (16902, 32251, 56671, 47362, 40831, '2025-06-16', 'cancelled');
  INSERT INTO advisory_notes (advisory_id, author, note) VALUES
    (27600, 'Ines Duarte', 'Reported by the upstream maintainers.'),
    (28675, 'Kofi Mensah', 'Found during the yearly audit.'),
    (29421, 'Ines Duarte', 'Large images can exhaust memory.'),
    (30625, 'Mei Tanaka', 'Flagged by the nightly scan.'),
    (32251, 'Kofi Mensah', 'Concerns the handling of redirects.');

tools:
  - name: list_installs
    description: List the services that have a package, by version and environment.
    role: required
    params: {package_id: {type: integer}}
    sql: |-
      SELECT service_id, version, environment FROM installs WHERE package_id = :package_id ORDER BY version, environment, service_id
  - name: create_upgrade_ticket
    description: Open a ticket for a team to upgrade a service to a given release.
    role: required
    cost: 2
    depends_on: [list_advisory_tickets]
    params:
      advisory_id: {type: integer}
      service_id: {type: integer}
      team_id: {type: integer}
      release_id: {type: integer}
      due_on: {type: string, description: YYYY-MM-DD}
    sql: |-
      INSERT INTO tickets (advisory_id, service_id, team_id, release_id, due_on, status) VALUES (:advisory_id, :service_id, :team_id, :release_id, :due_on, 'open')
  - name: list_advisory_tickets
    description: List the upgrade tickets filed for an advisory, with their status.
    role: required
    params: {advisory_id: {type: integer}}
    sql: |-
      SELECT id AS ticket_id, service_id, status FROM tickets WHERE advisory_id = :advisory_id ORDER BY id
  - name: find_advisory
    description: Find a security advisory by its code, with the affected versions.
    role: required
    params: {code: {type: string}}
    sql: |-
      SELECT id AS advisory_id, package_id, severity, first_affected, last_affected, published_on FROM advisories WHERE code = :code
  - name: list_advisory_notes
    description: List the notes that analysts left on an advisory, with their author.
    role: noise
    params: {advisory_id: {type: integer}}
    sql: |-
      SELECT author, note FROM advisory_notes WHERE advisory_id = :advisory_id ORDER BY author
  - name: list_releases
    description: List the releases of a package, with their version and status.
    role: required
    params: {package_id: {type: integer}}
    sql: |-
      SELECT id AS release_id, version, status FROM releases WHERE package_id = :package_id ORDER BY version
  - name: block_package
    description: Block every version of a package from use in company builds.
    role: noise
    cost: 2
    params: {package_id: {type: integer}}
    sql: |-
      UPDATE packages SET blocked = 1 WHERE id = :package_id
  - name: get_service
    description: Show a service's name, owning team, tier and current status.
    role: required
    params: {service_id: {type: integer}}
    sql: |-
      SELECT id AS service_id, name, team_id, tier, status FROM services WHERE id = :service_id
  - name: get_package_license
    description: Show the name of a package and the license it is published under.
    role: noise
    params: {package_id: {type: integer}}
    sql: |-
      SELECT name, license FROM packages WHERE id = :package_id
  - name: get_fix_policy
    description: Show the days allowed for a fix at a severity, by service tier.
    role: required
    params: {severity: {type: string}}
    sql: |-
      SELECT tier, days_to_fix FROM fix_policies WHERE severity = :severity ORDER BY tier
  - name: suspend_service
    description: Suspend a service so that it stops taking traffic everywhere.
    role: noise
    cost: 2
    depends_on: [list_advisory_tickets]
    params: {service_id: {type: integer}}
    sql: |-
      UPDATE services SET status = 'suspended' WHERE id = :service_id
  - name: get_paging_policy
    description: Show who is alerted to an outage at a severity, and by what means.
    role: noise
    params: {severity: {type: string}}
    sql: |-
      SELECT contact, method FROM paging_policies WHERE severity = :severity

noise_ratio: 0.4
limits: {max_steps: 18, budget: 20}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_advisory
        args: {code: SEC-2025-4729}
        reasoning: Get the package, the affected range, the severity and the publication date.
      - tool: list_installs
        args: {package_id: 21635}
        reasoning: See which services have which version, and where.
      - tool: list_advisory_tickets
        args: {advisory_id: 29421}
        reasoning: Only a ticket that is still open covers a service.
      - tool: get_service
        args: {service_id: 52268}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 52796}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 55949}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: list_releases
        args: {package_id: 21635}
        reasoning: >-
          Find the lowest stable release above the range, passing over withdrawn and beta ones.
      - tool: get_fix_policy
        args: {severity: medium}
        reasoning: The days allowed differ by tier.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 29421
          service_id: 52268
          team_id: 43236
          release_id: 38868
          due_on: "2025-07-08"
        computed:
          service_id: |-
            SELECT service_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          team_id: |-
            SELECT team_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          release_id: |-
            SELECT release_id FROM step7 WHERE version = (SELECT MIN(r.version) FROM step7 r, step1 a WHERE r.status = 'stable' AND r.version > a.last_affected)
          due_on: |-
            SELECT due_on FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 29421
          service_id: 52796
          team_id: 43236
          release_id: 38868
          due_on: "2025-08-01"
        computed:
          service_id: |-
            SELECT service_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          team_id: |-
            SELECT team_id FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
          release_id: |-
            SELECT release_id FROM step7 WHERE version = (SELECT MIN(r.version) FROM step7 r, step1 a WHERE r.status = 'stable' AND r.version > a.last_affected)
          due_on: |-
            SELECT due_on FROM (WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT s.service_id AS service_id, s.team_id AS team_id, date(julianday(a.published_on) + p.days_to_fix) AS due_on FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active' ORDER BY s.service_id)
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: submit
        args: {answer: "2025-07-08"}
        computed:
          answer: |-
            WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT MIN(date(julianday(a.published_on) + p.days_to_fix)) FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active'
  - type: recovery
    note: Tries get_package_license before list_installs.
    score: 0.99
    steps:
      - tool: find_advisory
        args: {code: SEC-2025-4729}
        reasoning: Get the package, the affected range, the severity and the publication date.
      - {tool: get_package_license, args: {package_id: 21635}}
      - tool: list_installs
        args: {package_id: 21635}
        reasoning: See which services have which version, and where.
      - tool: list_advisory_tickets
        args: {advisory_id: 29421}
        reasoning: Only a ticket that is still open covers a service.
      - tool: get_service
        args: {service_id: 52268}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 52796}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 55949}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: list_releases
        args: {package_id: 21635}
        reasoning: >-
          Find the lowest stable release above the range, passing over withdrawn and beta ones.
      - tool: get_fix_policy
        args: {severity: medium}
        reasoning: The days allowed differ by tier.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 29421
          service_id: 52268
          team_id: 43236
          release_id: 38868
          due_on: "2025-07-08"
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 29421
          service_id: 52796
          team_id: 43236
          release_id: 38868
          due_on: "2025-08-01"
        reasoning: Open a ticket for each active service, with its own due date.
      - {tool: submit, args: {answer: "2025-07-08"}}
  - type: instructive
    note: Calls suspend_service in place of create_upgrade_ticket.
    score: 0
    steps:
      - {tool: find_advisory, args: {code: SEC-2025-4729}}
      - {tool: list_installs, args: {package_id: 21635}}
      - {tool: list_advisory_tickets, args: {advisory_id: 29421}}
      - {tool: get_service, args: {service_id: 52268}}
      - {tool: get_service, args: {service_id: 52796}}
      - {tool: get_service, args: {service_id: 55949}}
      - {tool: list_releases, args: {package_id: 21635}}
      - {tool: get_fix_policy, args: {severity: medium}}
      - {tool: suspend_service, args: {service_id: 52268}}
      - tool: create_upgrade_ticket
        args:
          advisory_id: 29421
          service_id: 52796
          team_id: 43236
          release_id: 38868
          due_on: "2025-08-01"
      - {tool: submit, args: {answer: "2025-07-08"}}

rubric:
  - id: tickets_opened
    check: state
    weight: 0.45
    sql: |-
      SELECT service_id, team_id, release_id, due_on FROM tickets WHERE advisory_id = 29421 AND status = 'open' ORDER BY service_id
    expect:
      - [52268, 43236, 38868, "2025-07-08"]
      - [52796, 43236, 38868, "2025-08-01"]
      - [55316, 47362, 38868, "2025-08-01"]
  - {id: right_answer, check: answer, weight: 0.45, expect: "2025-07-08"}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects, ignore: [tickets.id]}

provenance:
  scenario: "a vulnerable package was found: open upgrade tickets for every affected service"
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
