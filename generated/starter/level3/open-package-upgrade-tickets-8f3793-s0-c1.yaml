# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: open-package-upgrade-tickets-8f3793-s0-c1
family: open-package-upgrade-tickets-8f3793
title: Open upgrade tickets for services that run a vulnerable package
kind: workflow
domain: software
complexity: hard
tags: [security, dependencies, tickets]

prompt: |-
  Security has flagged a vulnerable package in advisory SEC-2025-8618. Please open one upgrade ticket for every active service that has an affected version in production (the first and last affected versions both count). Check the existing tickets first and skip any service that already has an open one for this advisory; cancelled ones don't count.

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
    (48298, 'Platform', '#platform'),
    (50809, 'Identity', '#identity'),
    (51376, 'Discovery', '#discovery'),
    (52588, 'Payments', '#payments');
  INSERT INTO packages (id, name, license, blocked) VALUES
    (25106, 'httpbridge', 'ISC', 0),
    (26846, 'yamlweave', 'MIT', 0),
    (27920, 'zipcourier', 'MIT', 0),
    (28600, 'tokenmint', 'Apache-2.0', 0),
    (29953, 'pixelpress', 'BSD-3-Clause', 0);
  INSERT INTO fix_policies (severity, tier, days_to_fix) VALUES
    ('critical', 'internal', 9),
    ('critical', 'core', 5),
    ('medium', 'edge', 34),
    ('medium', 'internal', 58),
    ('high', 'core', 16),
    ('critical', 'edge', 3),
    ('high', 'internal', 23),
    ('medium', 'core', 47),
    ('high', 'edge', 11);
  INSERT INTO paging_policies (severity, contact, method) VALUES
    ('medium', 'Espinoza inbox', 'email'),
    ('critical', 'Fitzroy manager', 'phone'),
    ('high', 'On-call engineer', 'pager');
  INSERT INTO runners (name, os, state) VALUES
    ('build-alder', 'Linux', 'idle'),
    ('build-birch', 'macOS', 'busy'),
    ('build-cedar', 'Linux', 'offline');
  INSERT INTO certificates (hostname, issuer, expires_on) VALUES
    ('shop.example.com', 'Northgate CA', '2023-09-13'),
    ('login.example.com', 'Northgate CA', '2023-11-21');
  INSERT INTO feature_flags (name, state) VALUES
    ('one-click-reorder', 'on'),
    ('passkey-login', 'on'),
    ('dark-theme', 'off');
  INSERT INTO services (id, name, team_id, tier, status) VALUES
    (17955, 'session-store', 50809, 'core', 'active'),
    (18051, 'checkout-api', 52588, 'edge', 'active'),
    (18899, 'mail-relay', 48298, 'core', 'active'),
    (19706, 'ledger-worker', 52588, 'core', 'active'),
    (20117, 'search-api', 51376, 'edge', 'active'),
    (21058, 'login-gateway', 50809, 'edge', 'active'),
    (21486, 'checkout-web', 48298, 'edge', 'retired'),
    (22538, 'report-builder', 48298, 'internal', 'active'),
    (22857, 'catalog-sync', 51376, 'internal', 'active');
  INSERT INTO releases (id, package_id, version, status) VALUES
    (33263, 28600, '1.7.5', 'stable'),
    (33471, 26846, '2.4.4', 'stable'),
    (33613, 27920, '3.2.6', 'stable'),
    (33847, 29953, '5.2.1', 'stable'),
    (33976, 25106, '4.0.8', 'stable'),
    (34265, 25106, '4.1.1', 'stable'),
    (34496, 26846, '2.5.0', 'stable'),
    (34665, 28600, '1.8.0', 'beta'),
    (34822, 29953, '5.1.3', 'stable'),
    (35021, 29953, '5.1.0', 'stable'),
    (35297, 28600, '1.9.0', 'stable'),
    (35463, 25106, '4.1.6', 'stable'),
    (35560, 28600, '1.6.1', 'stable'),
    (35887, 27920, '3.3.0', 'stable'),
    (36080, 26846, '2.4.2', 'stable'),
    (36199, 29953, '5.0.2', 'stable'),
    (36383, 26846, '2.4.3', 'withdrawn'),
    (36538, 25106, '4.1.7', 'withdrawn'),
    (36845, 27920, '3.2.1', 'stable'),
    (37003, 28600, '1.8.1', 'stable'),
    (37220, 29953, '5.2.0', 'beta'),
    (37410, 26846, '2.3.0', 'stable'),
    (37503, 27920, '3.2.7', 'withdrawn'),
    (37828, 26846, '2.4.0', 'stable'),
    (38018, 29953, '5.3.0', 'stable'),
    (38219, 25106, '4.2.0', 'stable'),
    (38451, 27920, '3.4.2', 'stable'),
    (38656, 25106, '4.1.8', 'stable'),
    (38802, 28600, '1.7.0', 'stable'),
    (38903, 29953, '5.1.4', 'withdrawn');
  INSERT INTO advisories (id, code, package_id, severity, first_affected, last_affected, published_on, dismissed) VALUES
    (40602, 'SEC-2025-8706', 26846, 'critical', '2.4.0', '2.4.2', '2023-04-03', 0),
    (41337, 'SEC-2025-8781', 25106, 'critical', '4.1.1', '4.1.6', '2023-04-05', 0),
    (42232, 'SEC-2025-8618', 29953, 'medium', '5.1.0', '5.1.3', '2023-03-29', 0),
    (44105, 'SEC-2025-8670', 27920, 'high', '3.2.1', '3.2.6', '2023-03-31', 0),
    (45013, 'SEC-2025-8752', 28600, 'high', '1.6.1', '1.7.5', '2023-04-04', 0);
  INSERT INTO installs (service_id, package_id, version, environment) VALUES
    (18899, 29953, '5.1.3', 'staging'),
    (20117, 29953, '5.2.1', 'staging'),
    (19706, 25106, '4.1.1', 'production'),
    (18051, 28600, '1.8.1', 'production'),
    (17955, 28600, '1.6.1', 'production'),
    (22857, 26846, '2.4.2', 'staging'),
    (22857, 27920, '3.2.6', 'production'),
    (18051, 26846, '2.4.2', 'production'),
    (19706, 27920, '3.2.6', 'production'),
    (18051, 25106, '4.1.6', 'production'),
    (20117, 25106, '4.1.6', 'staging'),
    (19706, 26846, '2.4.0', 'production'),
    (20117, 29953, '5.1.3', 'production'),
    (21486, 25106, '4.1.6', 'production'),
    (21058, 28600, '1.7.5', 'production'),
    (20117, 25106, '4.0.8', 'production'),
    (18899, 28600, '1.7.5', 'production'),
    (18899, 25106, '4.1.6', 'production'),
    (22538, 29953, '5.1.3', 'production'),
    (21486, 26846, '2.4.0', 'production'),
    (22538, 27920, '3.2.1', 'production'),
    (20117, 26846, '2.4.2', 'production'),
    (21486, 29953, '5.1.0', 'production'),
    (18051, 28600, '1.7.5', 'staging'),
    (21486, 28600, '1.7.0', 'production'),
    (22857, 29953, '5.1.0', 'production'),
    (22857, 26846, '2.3.0', 'production'),
    (21058, 25106, '4.1.1', 'production'),
    (22538, 28600, '1.7.0', 'production'),
    (21486, 27920, '3.2.1', 'production'),
    (17955, 27920, '3.2.6', 'staging'),
    (17955, 27920, '3.3.0', 'production'),
    (18899, 29953, '5.0.2', 'production');
  INSERT INTO incidents (service_id, happened_on, summary) VALUES
    (20117, '2022-12-30', 'Stale results after reindexing'),
    (18899, '2023-02-07', 'Outbound queue backed up'),
    (17955, '2022-11-16', 'Slow failover'),
    (18051, '2022-12-13', 'Card payments timed out');
  INSERT INTO tickets (id, advisory_id, service_id, team_id, release_id, due_on, status) VALUES
    (57404, 45013, 17955, 50809, 34665, '2023-04-20', 'cancelled'),
    (57660, 41337, 18899, 48298, 36538, '2023-04-10', 'cancelled'),
    (58350, 40602, 20117, 51376, 33471, '2023-04-06', 'open'),
    (58798, 42232, 22538, 48298, 33847, '2023-05-26', 'open'),
    (59686, 42232, 22857, 51376, 38903, '2023-05-26', 'cancelled'),
    (60041, 45013, 21058, 50809, 37003, '2023-04-15', 'open'),
    (61028, 41337, 18051, 52588, 38656, '2023-04-08', 'open'),
    (61247, 44105, 19706, 52588, 35887, '2023-04-16', 'open'),
    (62178, 40602, 19706, 52588, 36383, '2023-04-08', 'cancelled'),
    (62531, 44105, 22538, 48298, 37503, '2023-04-23', 'cancelled');
  INSERT INTO advisory_notes (advisory_id, author, note) VALUES
    (45013, 'Pavel Yamada', 'Found during the yearly audit.'),
    (41337, 'Pavel Yamada', 'Concerns the handling of redirects.'),
    (40602, 'Yara Dragomir', 'Reported by the upstream maintainers.'),
    (42232, 'Yara Dragomir', 'Large images can exhaust memory.'),
    (44105, 'Hanna Quigley', 'Flagged by the nightly scan.');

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
        args: {code: SEC-2025-8618}
        reasoning: Get the package, the affected range, the severity and the publication date.
      - tool: list_installs
        args: {package_id: 29953}
        reasoning: See which services have which version, and where.
      - tool: list_advisory_tickets
        args: {advisory_id: 42232}
        reasoning: Only a ticket that is still open covers a service.
      - tool: get_service
        args: {service_id: 20117}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 21486}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 22857}
        computed:
          service_id: |-
            SELECT service_id FROM (SELECT i.service_id AS service_id FROM step2 i, step1 a WHERE i.environment = 'production' AND i.version BETWEEN a.first_affected AND a.last_affected AND i.service_id NOT IN (SELECT service_id FROM step3 WHERE status = 'open') ORDER BY i.service_id)
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: list_releases
        args: {package_id: 29953}
        reasoning: >-
          Find the lowest stable release above the range, passing over withdrawn and beta ones.
      - tool: get_fix_policy
        args: {severity: medium}
        reasoning: The days allowed differ by tier.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 42232
          service_id: 20117
          team_id: 51376
          release_id: 33847
          due_on: "2023-05-02"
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
          advisory_id: 42232
          service_id: 22857
          team_id: 51376
          release_id: 33847
          due_on: "2023-05-26"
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
        args: {answer: "2023-05-02"}
        computed:
          answer: |-
            WITH from_step4 AS (SELECT * FROM step4 UNION ALL SELECT * FROM step5 UNION ALL SELECT * FROM step6) SELECT MIN(date(julianday(a.published_on) + p.days_to_fix)) FROM from_step4 s, step8 p, step1 a WHERE p.tier = s.tier AND s.status = 'active'
  - type: recovery
    note: Tries get_package_license before list_installs.
    score: 0.99
    steps:
      - tool: find_advisory
        args: {code: SEC-2025-8618}
        reasoning: Get the package, the affected range, the severity and the publication date.
      - {tool: get_package_license, args: {package_id: 29953}}
      - tool: list_installs
        args: {package_id: 29953}
        reasoning: See which services have which version, and where.
      - tool: list_advisory_tickets
        args: {advisory_id: 42232}
        reasoning: Only a ticket that is still open covers a service.
      - tool: get_service
        args: {service_id: 20117}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 21486}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: get_service
        args: {service_id: 22857}
        reasoning: Get the owner, tier and status of each affected service that is not yet covered.
      - tool: list_releases
        args: {package_id: 29953}
        reasoning: >-
          Find the lowest stable release above the range, passing over withdrawn and beta ones.
      - tool: get_fix_policy
        args: {severity: medium}
        reasoning: The days allowed differ by tier.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 42232
          service_id: 20117
          team_id: 51376
          release_id: 33847
          due_on: "2023-05-02"
        reasoning: Open a ticket for each active service, with its own due date.
      - tool: create_upgrade_ticket
        args:
          advisory_id: 42232
          service_id: 22857
          team_id: 51376
          release_id: 33847
          due_on: "2023-05-26"
        reasoning: Open a ticket for each active service, with its own due date.
      - {tool: submit, args: {answer: "2023-05-02"}}
  - type: instructive
    note: Calls suspend_service in place of create_upgrade_ticket.
    score: 0
    steps:
      - {tool: find_advisory, args: {code: SEC-2025-8618}}
      - {tool: list_installs, args: {package_id: 29953}}
      - {tool: list_advisory_tickets, args: {advisory_id: 42232}}
      - {tool: get_service, args: {service_id: 20117}}
      - {tool: get_service, args: {service_id: 21486}}
      - {tool: get_service, args: {service_id: 22857}}
      - {tool: list_releases, args: {package_id: 29953}}
      - {tool: get_fix_policy, args: {severity: medium}}
      - {tool: suspend_service, args: {service_id: 20117}}
      - tool: create_upgrade_ticket
        args:
          advisory_id: 42232
          service_id: 22857
          team_id: 51376
          release_id: 33847
          due_on: "2023-05-26"
      - {tool: submit, args: {answer: "2023-05-02"}}

rubric:
  - id: tickets_opened
    check: state
    weight: 0.45
    sql: |-
      SELECT service_id, team_id, release_id, due_on FROM tickets WHERE advisory_id = 42232 AND status = 'open' ORDER BY service_id
    expect:
      - [20117, 51376, 33847, "2023-05-02"]
      - [22538, 48298, 33847, "2023-05-26"]
      - [22857, 51376, 33847, "2023-05-26"]
  - id: right_answer
    check: answer
    weight: 0.45
    expect: "2023-05-02"
    after_writes: true
    rests_on: ["2023-03-29", edge, 34]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: "a vulnerable package was found: open upgrade tickets for every affected service"
  model: model-written
  prompt_version: fabd0571
  seed: 0
  case: 1
