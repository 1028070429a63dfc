# yaml-language-server: $schema=.workflow-blueprint.schema.json
type: blueprint
format: 2
kind: workflow
family: credit-late-bin-collections-00dfaa
complexity: hard
provenance: {model: model-written, prompt_version: d9ab5d73}
name: credit-late-bin-collections
title: Credit a household for late council bin collections
domain: household
tags: [waste, council, billing]

seed_sql: |-
  CREATE TABLE districts (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE households (id INTEGER PRIMARY KEY, address TEXT NOT NULL, holder TEXT NOT NULL, district_id INTEGER NOT NULL REFERENCES districts (id), status TEXT NOT NULL);
  CREATE TABLE bins (id INTEGER PRIMARY KEY, household_id INTEGER NOT NULL REFERENCES households (id), waste_type TEXT NOT NULL, litres INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE reports (id INTEGER PRIMARY KEY, bin_id INTEGER NOT NULL REFERENCES bins (id), due_date TEXT NOT NULL, days_late INTEGER NOT NULL, status TEXT NOT NULL);
  CREATE TABLE tariffs (id INTEGER PRIMARY KEY, district_id INTEGER NOT NULL REFERENCES districts (id), valid_from TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE rates (tariff_id INTEGER NOT NULL REFERENCES tariffs (id), waste_type TEXT NOT NULL, litres INTEGER NOT NULL, emptying_fee REAL NOT NULL);
  CREATE TABLE credits (report_id INTEGER NOT NULL REFERENCES reports (id), amount REAL NOT NULL);
  CREATE TABLE callout_charges (report_id INTEGER NOT NULL REFERENCES reports (id), amount REAL NOT NULL);
  CREATE TABLE bulky_pickups (household_id INTEGER NOT NULL REFERENCES households (id), item TEXT NOT NULL, pickup_date TEXT NOT NULL);
  CREATE TABLE bin_repairs (bin_id INTEGER NOT NULL REFERENCES bins (id), part TEXT NOT NULL, repaired_on TEXT NOT NULL);
  CREATE TABLE recycling_centres (district_id INTEGER NOT NULL REFERENCES districts (id), name TEXT NOT NULL, open_days TEXT NOT NULL);
  CREATE TABLE skip_permits (address TEXT NOT NULL, permit_code TEXT NOT NULL, expires_on TEXT NOT NULL);
  CREATE TABLE vehicles (plate TEXT NOT NULL, model TEXT NOT NULL, depot TEXT NOT NULL);
  CREATE TABLE sorting_guide (item TEXT NOT NULL, advice TEXT NOT NULL);
  CREATE TABLE workshops (topic TEXT NOT NULL, held_on TEXT NOT NULL, venue TEXT NOT NULL);
  INSERT INTO districts VALUES (101, 'Northgate'), (102, 'Riverside');
  INSERT INTO households VALUES (201, '34 Alder Road', 'Graham Pell', 101, 'closed'), (202, '34 Alder Road', 'Amina Yusuf', 101, 'active'), (203, '57 Weir Lane', 'Tomasz Bielak', 102, 'active'), (204, '83 Kiln Street', 'Ruth Okafor', 101, 'active'), (205, '49 Ferry Walk', 'Colin Marsh', 102, 'active'), (206, '49 Ferry Walk', 'Edith Marsh', 102, 'closed'), (207, '76 Osier Close', 'Priya Nair', 102, 'active');
  INSERT INTO bins VALUES (301, 201, 'residual', 140, 'withdrawn'), (302, 202, 'residual', 360, 'active'), (303, 202, 'organic', 140, 'active'), (304, 203, 'organic', 360, 'withdrawn'), (305, 203, 'organic', 140, 'active'), (306, 203, 'residual', 140, 'active'), (307, 204, 'residual', 140, 'active'), (308, 204, 'residual', 360, 'withdrawn'), (309, 205, 'residual', 360, 'active'), (310, 205, 'organic', 140, 'active'), (311, 206, 'residual', 140, 'withdrawn'), (312, 207, 'residual', 140, 'active'), (313, 207, 'organic', 360, 'active');
  INSERT INTO reports VALUES
  (401, 301, '2025-01-14', 4, 'confirmed'),
  (402, 302, '2025-03-25', 4, 'confirmed'), (403, 302, '2025-04-01', 3, 'confirmed'), (404, 302, '2025-04-22', 5, 'rejected'), (405, 302, '2025-05-13', 9, 'confirmed'), (406, 302, '2025-06-03', 1, 'confirmed'), (407, 302, '2025-06-17', 4, 'confirmed'),
  (408, 303, '2025-05-15', 3, 'confirmed'),
  (409, 304, '2025-02-10', 5, 'confirmed'),
  (410, 305, '2025-04-14', 4, 'credited'), (411, 305, '2025-05-12', 8, 'confirmed'), (412, 305, '2025-06-02', 3, 'pending'), (413, 305, '2025-06-30', 3, 'confirmed'), (414, 305, '2025-07-07', 4, 'confirmed'),
  (415, 306, '2025-05-21', 5, 'confirmed'),
  (416, 307, '2025-04-08', 2, 'confirmed'), (417, 307, '2025-04-29', 5, 'confirmed'), (418, 307, '2025-05-06', 3, 'rejected'), (419, 307, '2025-05-27', 11, 'confirmed'), (420, 307, '2025-06-10', 4, 'confirmed'), (421, 307, '2025-07-01', 3, 'confirmed'),
  (422, 308, '2025-02-18', 3, 'confirmed'),
  (423, 309, '2025-04-09', 3, 'credited'), (424, 309, '2025-04-30', 1, 'confirmed'), (425, 309, '2025-05-21', 5, 'confirmed'), (426, 309, '2025-06-11', 8, 'confirmed'), (427, 309, '2025-06-25', 4, 'pending'),
  (428, 310, '2025-05-12', 4, 'confirmed'),
  (429, 312, '2025-06-11', 3, 'confirmed'),
  (430, 313, '2025-03-31', 5, 'confirmed'), (431, 313, '2025-04-14', 9, 'confirmed'), (432, 313, '2025-05-05', 2, 'confirmed'), (433, 313, '2025-05-26', 4, 'rejected'), (434, 313, '2025-06-16', 3, 'confirmed');
  INSERT INTO tariffs VALUES (501, 101, '2024-01-01', 'adopted'), (502, 101, '2025-01-01', 'adopted'), (503, 101, '2025-03-01', 'draft'), (504, 102, '2024-02-01', 'adopted'), (505, 102, '2025-02-01', 'adopted'), (506, 102, '2025-03-15', 'draft');
  INSERT INTO rates VALUES
  (501, 'residual', 140, 10.87), (501, 'residual', 360, 21.59), (501, 'organic', 140, 7.13), (501, 'organic', 360, 14.41),
  (502, 'residual', 140, 11.73), (502, 'residual', 360, 23.47), (502, 'organic', 140, 7.91), (502, 'organic', 360, 15.83),
  (503, 'residual', 140, 12.61), (503, 'residual', 360, 25.19), (503, 'organic', 140, 8.57), (503, 'organic', 360, 17.03),
  (504, 'residual', 140, 11.29), (504, 'residual', 360, 24.33), (504, 'organic', 140, 8.09), (504, 'organic', 360, 16.27),
  (505, 'residual', 140, 12.97), (505, 'residual', 360, 26.81), (505, 'organic', 140, 8.93), (505, 'organic', 360, 17.69),
  (506, 'residual', 140, 13.79), (506, 'residual', 360, 28.43), (506, 'organic', 140, 9.67), (506, 'organic', 360, 18.91);
  INSERT INTO credits VALUES (410, 5.36), (423, 12.06);
  INSERT INTO bulky_pickups VALUES (202, 'Sofa', '2025-05-09'), (203, 'Fridge', '2025-04-17'), (204, 'Mattress', '2025-06-06'), (205, 'Wardrobe', '2025-03-07'), (207, 'Cooker', '2025-05-23');
  INSERT INTO bin_repairs VALUES (302, 'Lid', '2025-02-20'), (305, 'Wheel', '2025-05-02'), (307, 'Axle', '2025-03-13'), (309, 'Hinge', '2025-01-24'), (313, 'Lid', '2025-06-20');
  INSERT INTO recycling_centres VALUES (101, 'Quarry Yard', 'Monday to Saturday'), (102, 'Old Wharf', 'Wednesday to Sunday');
  INSERT INTO skip_permits VALUES ('34 Alder Road', 'SK-7741', '2025-02-28'), ('83 Kiln Street', 'SK-7809', '2025-08-19'), ('76 Osier Close', 'SK-7856', '2025-09-05');
  INSERT INTO vehicles VALUES ('KX21 RVA', 'Rear loader', 'Quarry Yard'), ('KX23 TBD', 'Side loader', 'Old Wharf');
  INSERT INTO sorting_guide VALUES ('Batteries', 'Take them to a recycling centre.'), ('Paint', 'Hand it in at the hazardous waste desk.'), ('Eggshells', 'Put them in with food scraps.');
  INSERT INTO workshops VALUES ('Home composting', '2025-09-13', 'Central Library'), ('Mending small appliances', '2025-10-04', 'Town Hall');

tools:
  - name: find_households
    description: Find the household waste accounts registered at an address.
    params:
      - {name: address, type: string}
    sql: |-
      SELECT id AS household_id, holder, district_id, status FROM households WHERE address = :address ORDER BY id
  - name: list_bins
    description: List a household's bins, with their waste type, size and status.
    params:
      - {name: household_id, type: integer}
    sql: |-
      SELECT id AS bin_id, waste_type, litres, status FROM bins WHERE household_id = :household_id ORDER BY id
  - name: list_late_reports
    description: List the late collection reports that were filed for a bin.
    params:
      - {name: bin_id, type: integer}
    sql: |-
      SELECT id AS report_id, due_date, days_late, status FROM reports WHERE bin_id = :bin_id ORDER BY due_date
  - name: list_tariffs
    description: List a district's waste tariffs, with their start date and status.
    params:
      - {name: district_id, type: integer}
    sql: |-
      SELECT id AS tariff_id, valid_from, status FROM tariffs WHERE district_id = :district_id ORDER BY valid_from
  - name: list_rates
    description: List a tariff's emptying fees by waste type and bin size.
    params:
      - {name: tariff_id, type: integer}
    sql: |-
      SELECT waste_type, litres, emptying_fee FROM rates WHERE tariff_id = :tariff_id ORDER BY waste_type, litres
  - name: credit_report
    description: Issue a credit for a late collection report and mark it credited.
    params:
      - {name: report_id, type: integer}
      - {name: amount, type: number, description: In pounds.}
    sql:
      - |-
        INSERT INTO credits (report_id, amount) VALUES (:report_id, :amount)
      - |-
        UPDATE reports SET status = 'credited' WHERE id = :report_id

distractors:
  - name: find_skip_permits
    description: Find the roadside skip permits issued for an address.
    params:
      - {name: address, type: string}
    sql: |-
      SELECT permit_code, expires_on FROM skip_permits WHERE address = :address ORDER BY permit_code
  - name: list_bulky_pickups
    description: List a household's bulky waste pickups, with their item and date.
    params:
      - {name: household_id, type: integer}
    sql: |-
      SELECT item, pickup_date FROM bulky_pickups WHERE household_id = :household_id ORDER BY pickup_date
  - name: list_bin_repairs
    description: List the repairs that the depot has carried out on a bin.
    params:
      - {name: bin_id, type: integer}
    sql: |-
      SELECT part, repaired_on FROM bin_repairs WHERE bin_id = :bin_id ORDER BY repaired_on
  - name: list_recycling_centres
    description: List a district's recycling centres, with their opening days.
    params:
      - {name: district_id, type: integer}
    sql: |-
      SELECT name, open_days FROM recycling_centres WHERE district_id = :district_id ORDER BY name
  - name: charge_callout
    description: Charge the household a call-out fee for a late collection report.
    params:
      - {name: report_id, type: integer}
      - {name: amount, type: number, description: In pounds.}
    sql: |-
      INSERT INTO callout_charges (report_id, amount) VALUES (:report_id, :amount)
  - name: withdraw_bin
    description: Withdraw a bin from the council's regular collection rounds.
    params:
      - {name: bin_id, type: integer}
    sql: |-
      UPDATE bins SET status = 'withdrawn' WHERE id = :bin_id
  - name: close_household
    description: Close a household's account with the council waste service.
    params:
      - {name: household_id, type: integer}
    sql: |-
      UPDATE households SET status = 'closed' WHERE id = :household_id
  - name: list_vehicles
    description: List the collection vehicles, with their model and home depot.
    sql: |-
      SELECT plate, model, depot FROM vehicles ORDER BY plate
  - name: search_sorting_guide
    description: Search the sorting guide for how to dispose of a household item.
    params:
      - {name: item, type: string}
    sql: |-
      SELECT item, advice FROM sorting_guide WHERE item LIKE '%' || :item || '%' ORDER BY item
  - name: list_workshops
    description: List the workshops for residents, with their date and venue.
    sql: |-
      SELECT topic, held_on, venue FROM workshops ORDER BY held_on

cases_sql: |-
  SELECT h.address, b.waste_type, b.id AS bin_id, f.emptying_fee AS fee, ROUND(SUM(ROUND(f.emptying_fee * MIN(r.days_late, 6) * 15 / 100.0, 2)), 2) AS total FROM households h JOIN bins b ON b.household_id = h.id AND b.status = 'active' JOIN tariffs t ON t.district_id = h.district_id AND t.status = 'adopted' AND t.valid_from = (SELECT MAX(x.valid_from) FROM tariffs x WHERE x.district_id = h.district_id AND x.status = 'adopted') JOIN rates f ON f.tariff_id = t.id AND f.waste_type = b.waste_type AND f.litres = b.litres JOIN reports r ON r.bin_id = b.id AND r.status = 'confirmed' AND r.days_late >= 2 AND r.due_date BETWEEN '2025-04-01' AND '2025-06-30' WHERE h.status = 'active' GROUP BY h.address, b.waste_type, b.id, f.emptying_fee HAVING COUNT(*) >= 2 ORDER BY b.id

request: |-
  The household at {address} has asked the council for money back over late collections of their {waste_type} bin. Could you settle it? It's only about the active bin of that type, on the active account.

  Please issue a separate credit for each report whose status is confirmed, where the collection was due from 2025-04-01 to 2025-06-30 inclusive and was at least 2 days late. We give 15% of the emptying fee for every day late, the first day included, but count no more than 6 days per report. Use the fee for that bin's type and size in their district's adopted tariff with the latest start date, and round each finished credit to the nearest penny.

  Then tell me the total of the credits you issued. Just the amount.

steps:
  - tool: find_households
    args:
      - {name: address, source: slot, value: address}
    pick:
      where:
        - {name: status, source: literal, value: active}
    reasoning: A former occupant may have a closed account at the same address.
  - tool: list_bins
    args:
      - {name: household_id, source: cell, value: step1.household_id}
    pick:
      where:
        - {name: waste_type, source: slot, value: waste_type}
        - {name: status, source: literal, value: active}
    reasoning: Take the active bin of that type, not a withdrawn one of another size.
  - tool: list_late_reports
    args:
      - {name: bin_id, source: cell, value: step2.bin_id}
    reasoning: Get each report's due date, delay and status.
  - tool: list_tariffs
    args:
      - {name: district_id, source: cell, value: step1.district_id}
    pick:
      where:
        - {name: status, source: literal, value: adopted}
      max: valid_from
    reasoning: The newest tariff is only a draft, so take the latest adopted one.
  - tool: list_rates
    args:
      - {name: tariff_id, source: cell, value: step4.tariff_id}
    pick:
      where:
        - {name: waste_type, source: slot, value: waste_type}
        - {name: litres, source: cell, value: step2.litres}
    reasoning: Find the fee for this bin's type and size.
  - tool: credit_report
    for_each: >-
      SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 /
      100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >=
      2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30'
    args:
      - {name: report_id, source: item, value: report_id}
      - {name: amount, source: item, value: amount}
    reasoning: Credit every qualifying report, with the days capped.

goals:
  - id: credits_issued
    sql: |-
      SELECT report_id, ROUND(amount, 2) FROM credits ORDER BY 1
    expect_sql: |-
      SELECT report_id, ROUND(amount, 2) FROM credits UNION ALL SELECT id, ROUND(:fee * MIN(days_late, 6) * 15 / 100.0, 2) FROM reports WHERE bin_id = :bin_id AND status = 'confirmed' AND days_late >= 2 AND due_date BETWEEN '2025-04-01' AND '2025-06-30' ORDER BY 1
  - id: reports_marked
    sql: |-
      SELECT id FROM reports WHERE bin_id = :bin_id AND status = 'credited' ORDER BY id
    expect_sql: |-
      SELECT id FROM reports WHERE bin_id = :bin_id AND (status = 'credited' OR (status = 'confirmed' AND days_late >= 2 AND due_date BETWEEN '2025-04-01' AND '2025-06-30')) ORDER BY id

answer:
  source: query
  value: >-
    SELECT ROUND(SUM(ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2)), 2) FROM
    step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date
    BETWEEN '2025-04-01' AND '2025-06-30'
  expect_sql: |-
    SELECT :total

vary:
  people: [households.holder]
  codes: [skip_permits.permit_code]
  amounts: [rates.emptying_fee, credits.amount]
  dates: weeks
  shuffle:
    - districts
    - households
    - bins
    - reports
    - tariffs
    - rates
    - credits
    - bulky_pickups
    - bin_repairs
    - recycling_centres
    - skip_permits
    - vehicles
    - sorting_guide
    - workshops
