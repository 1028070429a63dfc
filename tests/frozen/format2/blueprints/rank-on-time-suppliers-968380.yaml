# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: rank-on-time-suppliers-968380
complexity: medium

provenance:
  scenario: >-
    A buyer wants the suppliers of a part that can deliver in time, ranked from cheapest to dearest
  model: model-written
  prompt_version: "9750a0c3"

name: rank-on-time-suppliers
title: Rank the suppliers that can deliver a part in time
domain: procurement
tags: [suppliers, ranking, lead-time]

seed_sql: |-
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
  INSERT INTO suppliers VALUES (101, 'Norvik Industrial', 'approved'), (102, 'Brandt Components', 'approved'), (103, 'Calder Supply', 'approved'), (104, 'Ostrava Metalworks', 'approved'), (105, 'Pemberton Trading', 'suspended'), (106, 'Tessaro Drives', 'approved');
  INSERT INTO sites VALUES (201, 'Leeds plant', 1), (202, 'Bristol plant', 1);
  INSERT INTO parts VALUES (301, 'Sealed ball bearing', 'Chrome steel', 0), (302, 'Jaw coupling', 'Aluminium', 0), (303, 'Solenoid valve', 'Brass', 0), (304, 'Shaft collar', 'Stainless steel', 0), (305, 'Timing pulley', 'Cast iron', 0);
  INSERT INTO requisitions VALUES (401, 'RQ-7314', 301, 201, 140, '2025-09-22', 'open'), (402, 'RQ-7329', 302, 202, 36, '2025-09-26', 'open'), (403, 'RQ-7342', 303, 201, 28, '2025-09-29', 'open'), (404, 'RQ-7358', 304, 202, 85, '2025-09-19', 'open'), (405, 'RQ-7371', 305, 201, 44, '2025-09-24', 'open'), (406, 'RQ-7341', 301, 202, 65, '2025-10-06', 'cancelled');
  INSERT INTO quotes VALUES (501, 301, 103, 3.97, 5, 'expired'), (502, 301, 102, 4.12, 10, 'active'), (503, 301, 104, 3.41, 9, 'active'), (504, 301, 103, 4.95, 5, 'active'), (505, 301, 101, 4.35, 9, 'active'), (506, 301, 105, 3.88, 6, 'active'), (507, 302, 101, 16.45, 8, 'expired'), (508, 302, 103, 19.65, 6, 'active'), (509, 302, 106, 17.85, 13, 'active'), (510, 302, 102, 15.2, 16, 'active'), (511, 302, 101, 21.3, 8, 'active'), (512, 302, 104, 15.95, 11, 'active'), (513, 303, 104, 52.6, 11, 'expired'), (514, 303, 102, 61.95, 13, 'active'), (515, 303, 101, 57.25, 20, 'active'), (516, 303, 106, 66.8, 9, 'active'), (517, 303, 105, 59.1, 10, 'active'), (518, 303, 103, 63.4, 19, 'active'), (519, 304, 104, 6.19, 5, 'expired'), (520, 304, 106, 8.14, 5, 'active'), (521, 304, 103, 7.48, 9, 'active'), (522, 304, 101, 8.73, 6, 'active'), (523, 304, 102, 7.62, 8, 'active'), (524, 304, 105, 7.21, 5, 'active'), (525, 305, 106, 23.55, 9, 'expired'), (526, 305, 101, 27.45, 8, 'active'), (527, 305, 102, 29.35, 6, 'active'), (528, 305, 104, 24.15, 10, 'active'), (529, 305, 103, 25.7, 15, 'active'), (530, 305, 106, 27.1, 9, 'active');
  INSERT INTO freight_rates VALUES (601, 201, 101, 3, 48.5), (602, 201, 102, 4, 92.75), (603, 201, 103, 2, 21.4), (604, 201, 104, 6, 134.2), (605, 201, 105, 2, 27.9), (606, 201, 106, 5, 76.3), (607, 202, 101, 4, 67.8), (608, 202, 102, 3, 81.6), (609, 202, 103, 3, 39.15), (610, 202, 104, 5, 148.9), (611, 202, 105, 2, 31.7), (612, 202, 106, 4, 58.45);
  INSERT INTO approvals VALUES (701, 401, 'Helen Okafor', '2025-09-01'), (702, 402, 'Marek Novak', '2025-09-02'), (703, 403, 'Helen Okafor', '2025-09-03'), (704, 404, 'Marek Novak', '2025-09-04'), (705, 405, 'Helen Okafor', '2025-09-05');
  INSERT INTO drawings VALUES (801, 301, 'DRW-5512', 'B'), (802, 302, 'DRW-5587', 'A'), (803, 303, 'DRW-5634', 'D'), (804, 304, 'DRW-5671', 'A'), (805, 305, 'DRW-5719', 'C');
  INSERT INTO site_contacts VALUES (901, 201, 'Dev Malhotra', 'Stores lead'), (902, 201, 'Carys Bowen', 'Safety officer'), (903, 202, 'Tom Adeyemi', 'Stores lead');
  INSERT INTO cost_centres VALUES ('CC-MNT', 'Maintenance', 'Helen Okafor'), ('CC-ASM', 'Assembly', 'Marek Novak');
  INSERT INTO buyers VALUES ('ines.duarte@example.com', 'Ines Duarte', 'Mechanical parts'), ('sam.whitlock@example.com', 'Sam Whitlock', 'Packaging');
  INSERT INTO forklifts VALUES ('FL-A', 'Electric counterbalance', '2025-06-17'), ('FL-B', 'Reach truck', '2025-07-23');

tools:
  - name: get_requisition
    description: Show a requisition's part, delivery site, quantity and needed-by date.
    params:
      - {name: requisition_no, type: string}
    sql: |-
      SELECT part_id, site_id, quantity, needed_by FROM requisitions WHERE requisition_no = :requisition_no
  - name: list_quotes
    description: List the quotes for a part, with unit price, lead days and status.
    params:
      - {name: part_id, type: integer}
    sql: |-
      SELECT supplier_id, unit_price, lead_days, status AS quote_status FROM quotes WHERE part_id = :part_id ORDER BY id
  - name: list_freight_rates
    description: List each supplier's transit days and flat freight charge to a site.
    params:
      - {name: site_id, type: integer}
    sql: |-
      SELECT supplier_id, transit_days, freight_charge FROM freight_rates WHERE site_id = :site_id ORDER BY id
  - name: list_suppliers
    description: List the suppliers on file, with their names and approval status.
    sql: |-
      SELECT id AS supplier_id, name AS supplier_name, status AS supplier_status FROM suppliers ORDER BY name

distractors:
  - name: list_requisition_signatures
    description: List the managers who signed a requisition and when they did so.
    params:
      - {name: requisition_no, type: string}
    sql: |-
      SELECT a.approver, a.signed_on FROM approvals a JOIN requisitions r ON r.id = a.requisition_id WHERE r.requisition_no = :requisition_no ORDER BY a.id
  - name: list_drawings
    description: List the engineering drawings of a part, with number and revision.
    params:
      - {name: part_id, type: integer}
    sql: |-
      SELECT drawing_no, revision FROM drawings WHERE part_id = :part_id ORDER BY id
  - name: get_part
    description: Show a part's catalogue title and the material that it is made of.
    params:
      - {name: part_id, type: integer}
    sql: |-
      SELECT title, material FROM parts WHERE id = :part_id
  - name: list_site_contacts
    description: List the contact people at a site, with their names and their roles.
    params:
      - {name: site_id, type: integer}
    sql: |-
      SELECT name, role FROM site_contacts WHERE site_id = :site_id ORDER BY id
  - name: cancel_requisition
    description: Cancel a requisition so that no order can be placed against it.
    params:
      - {name: requisition_no, type: string}
    sql: |-
      UPDATE requisitions SET status = 'cancelled' WHERE requisition_no = :requisition_no
  - name: discontinue_part
    description: Mark a part as discontinued in the company's purchasing catalogue.
    params:
      - {name: part_id, type: integer}
    sql: |-
      UPDATE parts SET discontinued = 1 WHERE id = :part_id
  - name: block_site_deliveries
    description: Close a site's receiving dock to all further incoming deliveries.
    params:
      - {name: site_id, type: integer}
    sql: |-
      UPDATE sites SET accepts_deliveries = 0 WHERE id = :site_id
  - name: get_cost_centre
    description: Show the department and the manager that a cost centre belongs to.
    params:
      - {name: code, type: string}
    sql: |-
      SELECT department, manager FROM cost_centres WHERE code = :code
  - name: find_buyer
    description: Find a buyer by email address, with the category that they handle.
    params:
      - {name: email, type: string}
    sql: |-
      SELECT name, category FROM buyers WHERE email = :email
  - name: get_forklift
    description: Show a forklift's model and the date on which it was last serviced.
    params:
      - {name: asset_tag, type: string}
    sql: |-
      SELECT model, last_service FROM forklifts WHERE asset_tag = :asset_tag

cases_sql: |-
  SELECT r.requisition_no, '2025-09-08' AS today, r.part_id, r.site_id, r.quantity, r.needed_by FROM requisitions r WHERE r.status = 'open' ORDER BY r.id

request: >-
  I'm sourcing the part on requisition {requisition_no}. Which suppliers could get it to the
  requisition's site in time if I ordered today, {today}? Only count approved suppliers, and only
  their active quotes. Delivery takes the quote's lead days plus that supplier's transit days to the
  site, all calendar days, and arriving on the needed-by date itself is fine. Please rank them from
  cheapest to dearest by total cost, meaning the unit price times the requisition's quantity plus
  the freight charge to that site. Just give me the supplier names in that order; don't change
  anything.

steps:
  - tool: get_requisition
    args:
      - {name: requisition_no, source: slot, value: requisition_no}
    reasoning: Get the part, the site, the quantity and the deadline.
  - tool: list_quotes
    args:
      - {name: part_id, source: cell, value: step1.part_id}
    reasoning: See who quotes for the part, at what price and with what lead time.
  - tool: list_freight_rates
    args:
      - {name: site_id, source: cell, value: step1.site_id}
    reasoning: Transit days decide who is in time, and freight counts towards the total.
  - {tool: list_suppliers, reasoning: Get the names and see which suppliers are approved.}

answer:
  source: query
  value: >-
    SELECT step4.supplier_name FROM step1, step2, step3, step4 WHERE step3.supplier_id =
    step2.supplier_id AND step4.supplier_id = step2.supplier_id AND step2.quote_status = 'active'
    AND step4.supplier_status = 'approved' AND julianday(:today) + step2.lead_days +
    step3.transit_days <= julianday(step1.needed_by) ORDER BY step2.unit_price * step1.quantity +
    step3.freight_charge
  expect_sql: |-
    SELECT s.name FROM quotes q JOIN suppliers s ON s.id = q.supplier_id JOIN freight_rates f ON f.supplier_id = q.supplier_id AND f.site_id = :site_id WHERE q.part_id = :part_id AND q.status = 'active' AND s.status = 'approved' AND julianday(:today) + q.lead_days + f.transit_days <= julianday(:needed_by) ORDER BY q.unit_price * :quantity + f.freight_charge
  is_list: true
  ordered: true

vary:
  people: [approvals.approver, site_contacts.name, cost_centres.manager, buyers.name]
  firms: [suppliers.name]
  codes: [requisitions.requisition_no, drawings.drawing_no]
  amounts: [quotes.unit_price, freight_rates.freight_charge]
  dates: weeks
  shuffle:
    - suppliers
    - sites
    - parts
    - requisitions
    - quotes
    - freight_rates
    - approvals
    - drawings
    - site_contacts
    - cost_centres
    - buyers
    - forklifts
