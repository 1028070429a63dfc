# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: credit-late-bin-collections-00dfaa-s0-c1
family: credit-late-bin-collections-00dfaa
title: Credit a household for late council bin collections
kind: workflow
domain: household
complexity: hard
tags: [waste, council, billing]

prompt: |-
  The household at 34 Alder Road has asked the council for money back over late collections of their residual bin. Could you settle it? It's only about the active bin of that type, on the active account.

  Please issue a separate credit for each report whose status is confirmed, where the collection was due from 2023-08-01 to 2023-10-30 inclusive and was at least 2 days late. We give 15% of the emptying fee for every day late, the first day included, but count no more than 6 days per report. Use the fee for that bin's type and size in their district's adopted tariff with the latest start date, and round each finished credit to the nearest penny.

  Then tell me the total of the credits you issued. Just the amount.

seed_sql: |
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
  INSERT INTO districts (id, name) VALUES
    (18656, 'Riverside'),
    (23182, 'Northgate');
  INSERT INTO skip_permits (address, permit_code, expires_on) VALUES
    ('34 Alder Road', 'SK-4433', '2023-06-30'),
    ('83 Kiln Street', 'SK-4501', '2023-12-19'),
    ('76 Osier Close', 'SK-4548', '2024-01-05');
  INSERT INTO vehicles (plate, model, depot) VALUES
    ('KX23 TBD', 'Side loader', 'Old Wharf'),
    ('KX21 RVA', 'Rear loader', 'Quarry Yard');
  INSERT INTO sorting_guide (item, advice) VALUES
    ('Paint', 'Hand it in at the hazardous waste desk.'),
    ('Batteries', 'Take them to a recycling centre.'),
    ('Eggshells', 'Put them in with food scraps.');
  INSERT INTO workshops (topic, held_on, venue) VALUES
    ('Mending small appliances', '2024-02-03', 'Town Hall'),
    ('Home composting', '2024-01-13', 'Central Library');
  INSERT INTO households (id, address, holder, district_id, status) VALUES
    (43966, '34 Alder Road', 'Dalia Nielsen', 23182, 'active'),
    (45117, '76 Osier Close', 'Greta Albrecht', 18656, 'active'),
    (46106, '34 Alder Road', 'Dmitri Ashworth', 23182, 'closed'),
    (46853, '49 Ferry Walk', 'Olga Ellery', 18656, 'closed'),
    (48057, '57 Weir Lane', 'Hamid Rosales', 18656, 'active'),
    (48987, '83 Kiln Street', 'Ilse Kovacs', 23182, 'active'),
    (49667, '49 Ferry Walk', 'Marisol Ellery', 18656, 'active');
  INSERT INTO tariffs (id, district_id, valid_from, status) VALUES
    (52390, 18656, '2023-06-03', 'adopted'),
    (53149, 23182, '2023-07-01', 'draft'),
    (54284, 23182, '2022-05-02', 'adopted'),
    (55090, 18656, '2023-07-15', 'draft'),
    (55631, 18656, '2022-06-02', 'adopted'),
    (57431, 23182, '2023-05-03', 'adopted');
  INSERT INTO recycling_centres (district_id, name, open_days) VALUES
    (18656, 'Old Wharf', 'Wednesday to Sunday'),
    (23182, 'Quarry Yard', 'Monday to Saturday');
  INSERT INTO bins (id, household_id, waste_type, litres, status) VALUES
    (37195, 45117, 'residual', 140, 'active'),
    (37808, 49667, 'organic', 140, 'active'),
    (37898, 49667, 'residual', 360, 'active'),
    (38573, 45117, 'organic', 360, 'active'),
    (38886, 46853, 'residual', 140, 'withdrawn'),
    (39548, 48057, 'organic', 360, 'withdrawn'),
    (39737, 43966, 'organic', 140, 'active'),
    (40567, 48987, 'residual', 360, 'withdrawn'),
    (40893, 48057, 'organic', 140, 'active'),
    (41376, 48057, 'residual', 140, 'active'),
    (42027, 48987, 'residual', 140, 'active'),
    (42211, 46106, 'residual', 140, 'withdrawn'),
    (42930, 43966, 'residual', 360, 'active');
  INSERT INTO bulky_pickups (household_id, item, pickup_date) VALUES
    (48057, 'Fridge', '2023-08-17'),
    (48987, 'Mattress', '2023-10-06'),
    (43966, 'Sofa', '2023-09-08'),
    (49667, 'Wardrobe', '2023-07-07'),
    (45117, 'Cooker', '2023-09-22');
  INSERT INTO rates (tariff_id, waste_type, litres, emptying_fee) VALUES
    (54284, 'organic', 360, 14.41),
    (55631, 'residual', 360, 25.36),
    (57431, 'organic', 140, 8.24),
    (55631, 'organic', 140, 8.43),
    (53149, 'organic', 360, 17.75),
    (54284, 'residual', 360, 22.5),
    (55090, 'residual', 360, 29.63),
    (53149, 'residual', 360, 26.26),
    (54284, 'organic', 140, 7.43),
    (57431, 'residual', 140, 12.23),
    (57431, 'residual', 360, 24.46),
    (55631, 'residual', 140, 11.77),
    (53149, 'residual', 140, 13.14),
    (52390, 'organic', 360, 18.44),
    (52390, 'residual', 140, 13.52),
    (55090, 'organic', 360, 19.71),
    (53149, 'organic', 140, 8.93),
    (52390, 'organic', 140, 9.31),
    (52390, 'residual', 360, 27.94),
    (55090, 'organic', 140, 10.08),
    (54284, 'residual', 140, 11.33),
    (57431, 'organic', 360, 16.5),
    (55090, 'residual', 140, 14.37),
    (55631, 'organic', 360, 16.96);
  INSERT INTO reports (id, bin_id, due_date, days_late, status) VALUES
    (30693, 39737, '2023-09-14', 3, 'confirmed'),
    (30833, 37195, '2023-10-11', 3, 'confirmed'),
    (31130, 38573, '2023-07-31', 5, 'confirmed'),
    (31323, 37898, '2023-08-09', 3, 'credited'),
    (31399, 40893, '2023-11-06', 4, 'confirmed'),
    (31685, 37898, '2023-09-20', 5, 'confirmed'),
    (31841, 42930, '2023-09-12', 9, 'confirmed'),
    (31973, 42027, '2023-08-29', 5, 'confirmed'),
    (32102, 37898, '2023-10-25', 4, 'pending'),
    (32361, 42027, '2023-10-31', 3, 'confirmed'),
    (32533, 37898, '2023-08-30', 1, 'confirmed'),
    (32737, 42930, '2023-08-22', 5, 'rejected'),
    (32859, 42930, '2023-10-03', 1, 'confirmed'),
    (32932, 39548, '2023-06-12', 5, 'confirmed'),
    (33167, 42930, '2023-08-01', 3, 'confirmed'),
    (33297, 42211, '2023-05-16', 4, 'confirmed'),
    (33599, 40893, '2023-10-30', 3, 'confirmed'),
    (33653, 42930, '2023-07-25', 4, 'confirmed'),
    (33897, 41376, '2023-09-20', 5, 'confirmed'),
    (34062, 37898, '2023-10-11', 8, 'confirmed'),
    (34234, 40893, '2023-08-14', 4, 'credited'),
    (34407, 38573, '2023-09-25', 4, 'rejected'),
    (34512, 40567, '2023-06-20', 3, 'confirmed'),
    (34712, 38573, '2023-10-16', 3, 'confirmed'),
    (35027, 42027, '2023-09-05', 3, 'rejected'),
    (35062, 40893, '2023-10-02', 3, 'pending'),
    (35290, 42027, '2023-08-08', 2, 'confirmed'),
    (35444, 38573, '2023-09-04', 2, 'confirmed'),
    (35720, 40893, '2023-09-11', 8, 'confirmed'),
    (35845, 38573, '2023-08-14', 9, 'confirmed'),
    (35917, 37808, '2023-09-11', 4, 'confirmed'),
    (36148, 42027, '2023-09-26', 11, 'confirmed'),
    (36384, 42027, '2023-10-10', 4, 'confirmed'),
    (36442, 42930, '2023-10-17', 4, 'confirmed');
  INSERT INTO bin_repairs (bin_id, part, repaired_on) VALUES
    (42027, 'Axle', '2023-07-13'),
    (42930, 'Lid', '2023-06-22'),
    (37898, 'Hinge', '2023-05-26'),
    (38573, 'Lid', '2023-10-20'),
    (40893, 'Wheel', '2023-09-01');
  INSERT INTO credits (report_id, amount) VALUES
    (34234, 5.59),
    (31323, 12.57);

tools:
  - name: find_skip_permits
    description: Find the roadside skip permits issued for an address.
    role: noise
    params: {address: {type: string}}
    sql: |-
      SELECT permit_code, expires_on FROM skip_permits WHERE address = :address ORDER BY permit_code
  - name: charge_callout
    description: Charge the household a call-out fee for a late collection report.
    role: noise
    cost: 2
    params: {report_id: {type: integer}, amount: {type: number, description: In pounds.}}
    sql: |-
      INSERT INTO callout_charges (report_id, amount) VALUES (:report_id, :amount)
  - name: list_workshops
    description: List the workshops for residents, with their date and venue.
    role: noise
    sql: |-
      SELECT topic, held_on, venue FROM workshops ORDER BY held_on
  - name: list_late_reports
    description: List the late collection reports that were filed for a bin.
    role: required
    params: {bin_id: {type: integer}}
    sql: |-
      SELECT id AS report_id, due_date, days_late, status FROM reports WHERE bin_id = :bin_id ORDER BY due_date
  - name: find_households
    description: Find the household waste accounts registered at an address.
    role: required
    params: {address: {type: string}}
    sql: |-
      SELECT id AS household_id, holder, district_id, status FROM households WHERE address = :address ORDER BY id
  - name: credit_report
    description: Issue a credit for a late collection report and mark it credited.
    role: required
    cost: 2
    params: {report_id: {type: integer}, amount: {type: number, description: In pounds.}}
    sql:
      - |-
        INSERT INTO credits (report_id, amount) VALUES (:report_id, :amount)
      - |-
        UPDATE reports SET status = 'credited' WHERE id = :report_id
  - name: list_tariffs
    description: List a district's waste tariffs, with their start date and status.
    role: required
    params: {district_id: {type: integer}}
    sql: |-
      SELECT id AS tariff_id, valid_from, status FROM tariffs WHERE district_id = :district_id ORDER BY valid_from
  - name: list_bin_repairs
    description: List the repairs that the depot has carried out on a bin.
    role: noise
    params: {bin_id: {type: integer}}
    sql: |-
      SELECT part, repaired_on FROM bin_repairs WHERE bin_id = :bin_id ORDER BY repaired_on
  - name: list_rates
    description: List a tariff's emptying fees by waste type and bin size.
    role: required
    params: {tariff_id: {type: integer}}
    sql: |-
      SELECT waste_type, litres, emptying_fee FROM rates WHERE tariff_id = :tariff_id ORDER BY waste_type, litres
  - name: list_bins
    description: List a household's bins, with their waste type, size and status.
    role: required
    params: {household_id: {type: integer}}
    sql: |-
      SELECT id AS bin_id, waste_type, litres, status FROM bins WHERE household_id = :household_id ORDER BY id

noise_ratio: 0.4
limits: {max_steps: 15, budget: 18}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_households
        args: {address: "34 Alder Road"}
        pick: {where: {status: active}}
        reasoning: A former occupant may have a closed account at the same address.
      - tool: list_bins
        args: {household_id: 43966}
        pick: {where: {waste_type: residual, status: active}}
        reasoning: Take the active bin of that type, not a withdrawn one of another size.
      - tool: list_late_reports
        args: {bin_id: 42930}
        reasoning: Get each report's due date, delay and status.
      - tool: list_tariffs
        args: {district_id: 23182}
        pick: {where: {status: adopted}, max: valid_from}
        reasoning: The newest tariff is only a draft, so take the latest adopted one.
      - tool: list_rates
        args: {tariff_id: 57431}
        pick: {where: {waste_type: residual, litres: 360}}
        reasoning: Find the fee for this bin's type and size.
      - tool: credit_report
        args: {report_id: 31841, amount: 22.01}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2023-08-01' AND '2023-10-30')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2023-08-01' AND '2023-10-30')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 33167, amount: 11.01}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2023-08-01' AND '2023-10-30')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2023-08-01' AND '2023-10-30')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 36442, amount: 14.68}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2023-08-01' AND '2023-10-30')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2023-08-01' AND '2023-10-30')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: submit
        args: {answer: 47.7}
        computed:
          answer: |-
            SELECT ROUND(SUM(ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2)), 2) FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2023-08-01' AND '2023-10-30'
  - type: recovery
    note: Tries find_skip_permits before find_households.
    score: 0.99
    steps:
      - {tool: find_skip_permits, args: {address: "34 Alder Road"}}
      - tool: find_households
        args: {address: "34 Alder Road"}
        pick: {where: {status: active}}
        reasoning: A former occupant may have a closed account at the same address.
      - tool: list_bins
        args: {household_id: 43966}
        pick: {where: {waste_type: residual, status: active}}
        reasoning: Take the active bin of that type, not a withdrawn one of another size.
      - tool: list_late_reports
        args: {bin_id: 42930}
        reasoning: Get each report's due date, delay and status.
      - tool: list_tariffs
        args: {district_id: 23182}
        pick: {where: {status: adopted}, max: valid_from}
        reasoning: The newest tariff is only a draft, so take the latest adopted one.
      - tool: list_rates
        args: {tariff_id: 57431}
        pick: {where: {waste_type: residual, litres: 360}}
        reasoning: Find the fee for this bin's type and size.
      - tool: credit_report
        args: {report_id: 31841, amount: 22.01}
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 33167, amount: 11.01}
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 36442, amount: 14.68}
        reasoning: Credit every qualifying report, with the days capped.
      - {tool: submit, args: {answer: 47.7}}
  - type: instructive
    note: Takes the row of list_bins with waste_type = 'organic' and status = 'active'.
    score: 0
    steps:
      - {tool: find_households, args: {address: "34 Alder Road"}, pick: {where: {status: active}}}
      - tool: list_bins
        args: {household_id: 43966}
        pick: {where: {waste_type: organic, status: active}}
      - {tool: list_late_reports, args: {bin_id: 39737}}
      - tool: list_tariffs
        args: {district_id: 23182}
        pick: {where: {status: adopted}, max: valid_from}
      - tool: list_rates
        args: {tariff_id: 57431}
        pick: {where: {waste_type: residual, litres: 140}}
      - {tool: credit_report, args: {report_id: 30693, amount: 5.5}}
      - {tool: submit, args: {answer: 5.5}}

rubric:
  - id: credits_issued
    check: state
    weight: 0.3
    sql: |-
      SELECT report_id, ROUND(amount, 2) FROM credits ORDER BY 1
    expect: [[31323, 12.57], [31841, 22.01], [33167, 11.01], [34234, 5.59], [36442, 14.68]]
  - id: reports_marked
    check: state
    weight: 0.3
    sql: |-
      SELECT id FROM reports WHERE bin_id = 42930 AND status = 'credited' ORDER BY id
    expect: [[31841], [33167], [36442]]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: 47.7
    after_writes: true
    rests_on: [3, "2023-09-12", 9, "2023-10-17", 4, 24.46]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance: {model: model-written, prompt_version: d9ab5d73, seed: 0, case: 1}
