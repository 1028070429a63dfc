# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: rank-on-time-suppliers-968380-s0-c1
family: rank-on-time-suppliers-968380
title: Rank the suppliers that can deliver a part in time
kind: workflow
domain: procurement
complexity: medium
tags: [suppliers, ranking, lead-time]

prompt: >-
  I'm sourcing the part on requisition RQ-7386. Which suppliers could get it to the requisition's
  site in time if I ordered today, 2024-01-01? Only count approved suppliers, and only their active
  quotes. Delivery takes the quote's lead days plus that supplier's transit days to the site, all
  calendar days, and arriving on the needed-by date itself is fine. Please rank them from cheapest
  to dearest by total cost, meaning the unit price times the requisition's quantity plus the freight
  charge to that site. Just give me the supplier names in that order; don't change anything.

seed_sql: |
  CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, status TEXT NOT NULL);
  CREATE TABLE sites (id INTEGER PRIMARY KEY, name TEXT NOT NULL, accepts_deliveries INTEGER NOT NULL);
  CREATE TABLE parts (id INTEGER PRIMARY KEY, title TEXT NOT NULL, material TEXT NOT NULL, discontinued INTEGER NOT NULL);
  CREATE TABLE requisitions (id INTEGER PRIMARY KEY, requisition_no TEXT NOT NULL UNIQUE, part_id INTEGER NOT NULL REFERENCES parts (id), site_id INTEGER NOT NULL REFERENCES sites (id), quantity INTEGER NOT NULL, needed_by TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE quotes (id INTEGER PRIMARY KEY, part_id INTEGER NOT NULL REFERENCES parts (id), supplier_id INTEGER NOT NULL REFERENCES suppliers (id), unit_price REAL NOT NULL, lead_days INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE freight_rates (id INTEGER PRIMARY KEY, site_id INTEGER NOT NULL REFERENCES sites (id), supplier_id INTEGER NOT NULL REFERENCES suppliers (id), transit_days INTEGER NOT NULL, freight_charge REAL NOT NULL);
  CREATE TABLE approvals (id INTEGER PRIMARY KEY, requisition_id INTEGER NOT NULL REFERENCES requisitions (id), approver TEXT NOT NULL, signed_on TEXT NOT NULL);
  CREATE TABLE drawings (id INTEGER PRIMARY KEY, part_id INTEGER NOT NULL REFERENCES parts (id), drawing_no TEXT NOT NULL, revision TEXT NOT NULL);
  CREATE TABLE site_contacts (id INTEGER PRIMARY KEY, site_id INTEGER NOT NULL REFERENCES sites (id), name TEXT NOT NULL, role TEXT NOT NULL);
  CREATE TABLE cost_centres (code TEXT NOT NULL, department TEXT NOT NULL, manager TEXT NOT NULL);
  CREATE TABLE buyers (email TEXT NOT NULL, name TEXT NOT NULL, category TEXT NOT NULL);
  CREATE TABLE forklifts (asset_tag TEXT NOT NULL, model TEXT NOT NULL, last_service TEXT NOT NULL);
  INSERT INTO suppliers (id, name, status) VALUES
    (36805, 'Thackeray Drives', 'approved'),
    (38146, 'Nielsen Industrial', 'approved'),
    (38957, 'Cisse Supply', 'approved'),
    (40360, 'Osei Metalworks', 'approved'),
    (41327, 'Bondarenko Components', 'approved'),
    (42240, 'Petrov Trading', 'suspended');
  INSERT INTO sites (id, name, accepts_deliveries) VALUES
    (26428, 'Leeds plant', 1),
    (29366, 'Bristol plant', 1);
  INSERT INTO parts (id, title, material, discontinued) VALUES
    (63142, 'Sealed ball bearing', 'Chrome steel', 0),
    (63951, 'Timing pulley', 'Cast iron', 0),
    (65927, 'Shaft collar', 'Stainless steel', 0),
    (66712, 'Solenoid valve', 'Brass', 0),
    (67240, 'Jaw coupling', 'Aluminium', 0);
  INSERT INTO cost_centres (code, department, manager) VALUES
    ('CC-ASM', 'Assembly', 'Conrad Gorski'),
    ('CC-MNT', 'Maintenance', 'Stefan Jablonski');
  INSERT INTO buyers (email, name, category) VALUES
    ('zoltan.mirza@example.com', 'Zoltan Mirza', 'Packaging'),
    ('pavel.macaulay@example.com', 'Pavel Macaulay', 'Mechanical parts');
  INSERT INTO forklifts (asset_tag, model, last_service) VALUES
    ('FL-B', 'Reach truck', '2023-11-15'),
    ('FL-A', 'Electric counterbalance', '2023-10-10');
  INSERT INTO freight_rates (id, site_id, supplier_id, transit_days, freight_charge) VALUES
    (11288, 26428, 36805, 5, 60.13),
    (11722, 29366, 41327, 3, 64.3),
    (12110, 26428, 38146, 3, 38.22),
    (12623, 29366, 42240, 2, 24.98),
    (13032, 29366, 36805, 4, 46.06),
    (13726, 26428, 40360, 6, 105.76),
    (14148, 29366, 40360, 5, 117.34),
    (14542, 29366, 38146, 4, 53.43),
    (15151, 26428, 41327, 4, 73.09),
    (15976, 29366, 38957, 3, 30.85),
    (16188, 26428, 42240, 2, 21.99),
    (16772, 26428, 38957, 2, 16.86);
  INSERT INTO site_contacts (id, site_id, name, role) VALUES
    (54066, 26428, 'Anton Zielinski', 'Stores lead'),
    (55522, 26428, 'Janine Ellery', 'Safety officer'),
    (57580, 29366, 'Jamal Lozano', 'Stores lead');
  INSERT INTO requisitions (id, requisition_no, part_id, site_id, quantity, needed_by, status) VALUES
    (45072, 'RQ-7413', 63142, 29366, 65, '2024-01-29', 'cancelled'),
    (45832, 'RQ-7443', 63951, 26428, 44, '2024-01-17', 'open'),
    (47044, 'RQ-7414', 66712, 26428, 28, '2024-01-22', 'open'),
    (47542, 'RQ-7401', 67240, 29366, 36, '2024-01-19', 'open'),
    (48920, 'RQ-7430', 65927, 29366, 85, '2024-01-12', 'open'),
    (50097, 'RQ-7386', 63142, 26428, 140, '2024-01-15', 'open');
  INSERT INTO quotes (id, part_id, supplier_id, unit_price, lead_days, status) VALUES
    (18130, 67240, 38957, 15.49, 6, 'active'),
    (18359, 67240, 40360, 12.57, 11, 'active'),
    (18435, 67240, 38146, 12.96, 8, 'expired'),
    (18688, 63142, 38957, 3.13, 5, 'expired'),
    (18940, 66712, 36805, 52.64, 9, 'active'),
    (19102, 63951, 41327, 23.13, 6, 'active'),
    (19228, 67240, 38146, 16.79, 8, 'active'),
    (19418, 67240, 41327, 11.98, 16, 'active'),
    (19696, 63142, 42240, 3.06, 6, 'active'),
    (19937, 63951, 36805, 18.56, 9, 'expired'),
    (20030, 65927, 42240, 5.68, 5, 'active'),
    (20306, 63142, 41327, 3.25, 10, 'active'),
    (20549, 66712, 38146, 45.12, 20, 'active'),
    (20724, 66712, 40360, 41.45, 11, 'expired'),
    (20905, 65927, 36805, 6.41, 5, 'active'),
    (21063, 63951, 36805, 21.36, 9, 'active'),
    (21324, 67240, 36805, 14.07, 13, 'active'),
    (21470, 63142, 38957, 3.9, 5, 'active'),
    (21775, 63142, 38146, 3.43, 9, 'active'),
    (21939, 63142, 40360, 2.69, 9, 'active'),
    (22138, 66712, 42240, 46.57, 10, 'active'),
    (22215, 65927, 38146, 6.88, 6, 'active'),
    (22551, 65927, 38957, 5.89, 9, 'active'),
    (22785, 66712, 41327, 48.82, 13, 'active'),
    (22877, 66712, 38957, 49.96, 19, 'active'),
    (23055, 63951, 38146, 21.63, 8, 'active'),
    (23228, 63951, 40360, 19.03, 10, 'active'),
    (23416, 65927, 40360, 4.88, 5, 'expired'),
    (23679, 65927, 41327, 6.0, 8, 'active'),
    (24004, 63951, 38957, 20.25, 15, 'active');
  INSERT INTO drawings (id, part_id, drawing_no, revision) VALUES
    (71214, 66712, 'DRW-7098', 'D'),
    (72836, 63142, 'DRW-6976', 'B'),
    (73618, 65927, 'DRW-7135', 'A'),
    (75209, 67240, 'DRW-7051', 'A'),
    (76137, 63951, 'DRW-7183', 'C');
  INSERT INTO approvals (id, requisition_id, approver, signed_on) VALUES
    (79637, 45832, 'Stefan Jablonski', '2023-12-29'),
    (80505, 50097, 'Stefan Jablonski', '2023-12-25'),
    (82095, 47044, 'Stefan Jablonski', '2023-12-27'),
    (83023, 48920, 'Conrad Gorski', '2023-12-28'),
    (84069, 47542, 'Conrad Gorski', '2023-12-26');

tools:
  - name: list_suppliers
    description: List the suppliers on file, with their names and approval status.
    role: required
    sql: |-
      SELECT id AS supplier_id, name AS supplier_name, status AS supplier_status FROM suppliers ORDER BY name
  - name: list_quotes
    description: List the quotes for a part, with unit price, lead days and status.
    role: required
    params: {part_id: {type: integer}}
    sql: |-
      SELECT supplier_id, unit_price, lead_days, status AS quote_status FROM quotes WHERE part_id = :part_id ORDER BY id
  - name: list_drawings
    description: List the engineering drawings of a part, with number and revision.
    role: noise
    params: {part_id: {type: integer}}
    sql: |-
      SELECT drawing_no, revision FROM drawings WHERE part_id = :part_id ORDER BY id
  - name: list_site_contacts
    description: List the contact people at a site, with their names and their roles.
    role: noise
    params: {site_id: {type: integer}}
    sql: |-
      SELECT name, role FROM site_contacts WHERE site_id = :site_id ORDER BY id
  - name: list_freight_rates
    description: List each supplier's transit days and flat freight charge to a site.
    role: required
    params: {site_id: {type: integer}}
    sql: |-
      SELECT supplier_id, transit_days, freight_charge FROM freight_rates WHERE site_id = :site_id ORDER BY id
  - name: get_requisition
    description: Show a requisition's part, delivery site, quantity and needed-by date.
    role: required
    params: {requisition_no: {type: string}}
    sql: |-
      SELECT part_id, site_id, quantity, needed_by FROM requisitions WHERE requisition_no = :requisition_no

noise_ratio: 0.3
limits: {max_steps: 9, budget: 8}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: get_requisition
        args: {requisition_no: RQ-7386}
        reasoning: Get the part, the site, the quantity and the deadline.
      - tool: list_quotes
        args: {part_id: 63142}
        reasoning: See who quotes for the part, at what price and with what lead time.
      - tool: list_freight_rates
        args: {site_id: 26428}
        reasoning: Transit days decide who is in time, and freight counts towards the total.
      - {tool: list_suppliers, reasoning: Get the names and see which suppliers are approved.}
      - tool: submit
        args: {answer: [Nielsen Industrial, Bondarenko Components, Cisse Supply]}
        computed:
          answer: |-
            SELECT step4.supplier_name FROM step1, step2, step3, step4 WHERE step3.supplier_id = step2.supplier_id AND step4.supplier_id = step2.supplier_id AND step2.quote_status = 'active' AND step4.supplier_status = 'approved' AND julianday('2024-01-01') + step2.lead_days + step3.transit_days <= julianday(step1.needed_by) ORDER BY step2.unit_price * step1.quantity + step3.freight_charge
  - type: recovery
    note: Tries list_drawings before list_quotes.
    score: 0.98
    steps:
      - tool: get_requisition
        args: {requisition_no: RQ-7386}
        reasoning: Get the part, the site, the quantity and the deadline.
      - {tool: list_drawings, args: {part_id: 63142}}
      - tool: list_quotes
        args: {part_id: 63142}
        reasoning: See who quotes for the part, at what price and with what lead time.
      - tool: list_freight_rates
        args: {site_id: 26428}
        reasoning: Transit days decide who is in time, and freight counts towards the total.
      - {tool: list_suppliers, reasoning: Get the names and see which suppliers are approved.}
      - {tool: submit, args: {answer: [Nielsen Industrial, Bondarenko Components, Cisse Supply]}}
  - type: instructive
    note: Reports a supplier_name from list_suppliers.
    score: 0
    steps:
      - {tool: get_requisition, args: {requisition_no: RQ-7386}}
      - {tool: list_quotes, args: {part_id: 63142}}
      - {tool: list_freight_rates, args: {site_id: 26428}}
      - {tool: list_suppliers}
      - {tool: submit, args: {answer: Bondarenko Components}}

rubric:
  - id: right_answer
    check: answer
    weight: 0.9
    expect: [Nielsen Industrial, Bondarenko Components, Cisse Supply]
    ordered: true
    rests_on: [140, "2024-01-15", 3.25, 10, 3.9, 5, 9, 3]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance:
  scenario: >-
    A buyer wants the suppliers of a part that can deliver in time, ranked from cheapest to dearest
  model: model-written
  prompt_version: "9750a0c3"
  seed: 0
  case: 1
