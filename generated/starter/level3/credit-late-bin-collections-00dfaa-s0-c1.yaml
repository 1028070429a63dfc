# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: credit-late-bin-collections-00dfaa-s0-c1
family: credit-late-bin-collections-00dfaa
title: Credit a household for late council bin collections
kind: workflow
domain: household
complexity: hard
tags: [waste, council, billing]

prompt: |-
  The household at 34 Alder Road has asked the council for money back over late collections of their residual bin. Could you settle it? It's only about the active bin of that type, on the active account.

  Please issue a separate credit for each report whose status is confirmed, where the collection was due from 2025-04-01 to 2025-06-30 inclusive and was at least 2 days late. We give 15% of the emptying fee for every day late, the first day included, but count no more than 6 days per report. Use the fee for that bin's type and size in their district's adopted tariff with the latest start date, and round each finished credit to the nearest penny.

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
    (42163, 'Northgate'),
    (44443, 'Riverside');
  INSERT INTO skip_permits (address, permit_code, expires_on) VALUES
    ('34 Alder Road', 'SK-7741', '2025-02-28'),
    ('83 Kiln Street', 'SK-7809', '2025-08-19'),
    ('76 Osier Close', 'SK-7856', '2025-09-05');
  INSERT INTO vehicles (plate, model, depot) VALUES
    ('KX21 RVA', 'Rear loader', 'Quarry Yard'),
    ('KX23 TBD', 'Side loader', 'Old Wharf');
  INSERT INTO sorting_guide (item, advice) VALUES
    ('Batteries', 'Take them to a recycling centre.'),
    ('Paint', 'Hand it in at the hazardous waste desk.'),
    ('Eggshells', 'Put them in with food scraps.');
  INSERT INTO workshops (topic, held_on, venue) VALUES
    ('Home composting', '2025-09-13', 'Central Library'),
    ('Mending small appliances', '2025-10-04', 'Town Hall');
  INSERT INTO households (id, address, holder, district_id, status) VALUES
    (26781, '34 Alder Road', 'Graham Pell', 42163, 'closed'),
    (27541, '34 Alder Road', 'Amina Yusuf', 42163, 'active'),
    (28924, '57 Weir Lane', 'Tomasz Bielak', 44443, 'active'),
    (29803, '83 Kiln Street', 'Ruth Okafor', 42163, 'active'),
    (30375, '49 Ferry Walk', 'Colin Marsh', 44443, 'active'),
    (31186, '49 Ferry Walk', 'Edith Marsh', 44443, 'closed'),
    (32456, '76 Osier Close', 'Priya Nair', 44443, 'active');
  INSERT INTO tariffs (id, district_id, valid_from, status) VALUES
    (12025, 42163, '2024-01-01', 'adopted'),
    (13635, 42163, '2025-01-01', 'adopted'),
    (14159, 42163, '2025-03-01', 'draft'),
    (15468, 44443, '2024-02-01', 'adopted'),
    (16454, 44443, '2025-02-01', 'adopted'),
    (17159, 44443, '2025-03-15', 'draft');
  INSERT INTO recycling_centres (district_id, name, open_days) VALUES
    (42163, 'Quarry Yard', 'Monday to Saturday'),
    (44443, 'Old Wharf', 'Wednesday to Sunday');
  INSERT INTO bins (id, household_id, waste_type, litres, status) VALUES
    (19912, 26781, 'residual', 140, 'withdrawn'),
    (20380, 27541, 'residual', 360, 'active'),
    (20982, 27541, 'organic', 140, 'active'),
    (21336, 28924, 'organic', 360, 'withdrawn'),
    (21913, 28924, 'organic', 140, 'active'),
    (22056, 28924, 'residual', 140, 'active'),
    (22689, 29803, 'residual', 140, 'active'),
    (23185, 29803, 'residual', 360, 'withdrawn'),
    (23457, 30375, 'residual', 360, 'active'),
    (23851, 30375, 'organic', 140, 'active'),
    (24396, 31186, 'residual', 140, 'withdrawn'),
    (24844, 32456, 'residual', 140, 'active'),
    (25579, 32456, 'organic', 360, 'active');
  INSERT INTO bulky_pickups (household_id, item, pickup_date) VALUES
    (27541, 'Sofa', '2025-05-09'),
    (28924, 'Fridge', '2025-04-17'),
    (29803, 'Mattress', '2025-06-06'),
    (30375, 'Wardrobe', '2025-03-07'),
    (32456, 'Cooker', '2025-05-23');
  INSERT INTO rates (tariff_id, waste_type, litres, emptying_fee) VALUES
    (12025, 'residual', 140, 10.87),
    (12025, 'residual', 360, 21.59),
    (12025, 'organic', 140, 7.13),
    (12025, 'organic', 360, 14.41),
    (13635, 'residual', 140, 11.73),
    (13635, 'residual', 360, 23.47),
    (13635, 'organic', 140, 7.91),
    (13635, 'organic', 360, 15.83),
    (14159, 'residual', 140, 12.61),
    (14159, 'residual', 360, 25.19),
    (14159, 'organic', 140, 8.57),
    (14159, 'organic', 360, 17.03),
    (15468, 'residual', 140, 11.29),
    (15468, 'residual', 360, 24.33),
    (15468, 'organic', 140, 8.09),
    (15468, 'organic', 360, 16.27),
    (16454, 'residual', 140, 12.97),
    (16454, 'residual', 360, 26.81),
    (16454, 'organic', 140, 8.93),
    (16454, 'organic', 360, 17.69),
    (17159, 'residual', 140, 13.79),
    (17159, 'residual', 360, 28.43),
    (17159, 'organic', 140, 9.67),
    (17159, 'organic', 360, 18.91);
  INSERT INTO reports (id, bin_id, due_date, days_late, status) VALUES
    (34459, 19912, '2025-01-14', 4, 'confirmed'),
    (34589, 20380, '2025-03-25', 4, 'confirmed'),
    (34693, 20380, '2025-04-01', 3, 'confirmed'),
    (34927, 20380, '2025-04-22', 5, 'rejected'),
    (35112, 20380, '2025-05-13', 9, 'confirmed'),
    (35228, 20380, '2025-06-03', 1, 'confirmed'),
    (35346, 20380, '2025-06-17', 4, 'confirmed'),
    (35691, 20982, '2025-05-15', 3, 'confirmed'),
    (35802, 21336, '2025-02-10', 5, 'confirmed'),
    (35918, 21913, '2025-04-14', 4, 'credited'),
    (36174, 21913, '2025-05-12', 8, 'confirmed'),
    (36264, 21913, '2025-06-02', 3, 'pending'),
    (36502, 21913, '2025-06-30', 3, 'confirmed'),
    (36665, 21913, '2025-07-07', 4, 'confirmed'),
    (36896, 22056, '2025-05-21', 5, 'confirmed'),
    (37034, 22689, '2025-04-08', 2, 'confirmed'),
    (37241, 22689, '2025-04-29', 5, 'confirmed'),
    (37421, 22689, '2025-05-06', 3, 'rejected'),
    (37500, 22689, '2025-05-27', 11, 'confirmed'),
    (37751, 22689, '2025-06-10', 4, 'confirmed'),
    (37844, 22689, '2025-07-01', 3, 'confirmed'),
    (38083, 23185, '2025-02-18', 3, 'confirmed'),
    (38169, 23457, '2025-04-09', 3, 'credited'),
    (38420, 23457, '2025-04-30', 1, 'confirmed'),
    (38523, 23457, '2025-05-21', 5, 'confirmed'),
    (38706, 23457, '2025-06-11', 8, 'confirmed'),
    (39023, 23457, '2025-06-25', 4, 'pending'),
    (39055, 23851, '2025-05-12', 4, 'confirmed'),
    (39306, 24844, '2025-06-11', 3, 'confirmed'),
    (39444, 25579, '2025-03-31', 5, 'confirmed'),
    (39736, 25579, '2025-04-14', 9, 'confirmed'),
    (39833, 25579, '2025-05-05', 2, 'confirmed'),
    (39999, 25579, '2025-05-26', 4, 'rejected'),
    (40105, 25579, '2025-06-16', 3, 'confirmed');
  INSERT INTO bin_repairs (bin_id, part, repaired_on) VALUES
    (20380, 'Lid', '2025-02-20'),
    (21913, 'Wheel', '2025-05-02'),
    (22689, 'Axle', '2025-03-13'),
    (23457, 'Hinge', '2025-01-24'),
    (25579, 'Lid', '2025-06-20');
  INSERT INTO credits (report_id, amount) VALUES
    (35918, 5.36),
    (38169, 12.06);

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
        args: {household_id: 27541}
        pick: {where: {waste_type: residual, status: active}}
        reasoning: Take the active bin of that type, not a withdrawn one of another size.
      - tool: list_late_reports
        args: {bin_id: 20380}
        reasoning: Get each report's due date, delay and status.
      - tool: list_tariffs
        args: {district_id: 42163}
        pick: {where: {status: adopted}, max: valid_from}
        reasoning: The newest tariff is only a draft, so take the latest adopted one.
      - tool: list_rates
        args: {tariff_id: 13635}
        pick: {where: {waste_type: residual, litres: 360}}
        reasoning: Find the fee for this bin's type and size.
      - tool: credit_report
        args: {report_id: 34693, amount: 10.56}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 35112, amount: 21.12}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 35346, amount: 14.08}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: submit
        args: {answer: 45.76}
        computed:
          answer: |-
            SELECT ROUND(SUM(ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2)), 2) FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30'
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
        args: {household_id: 27541}
        pick: {where: {waste_type: residual, status: active}}
        reasoning: Take the active bin of that type, not a withdrawn one of another size.
      - tool: list_late_reports
        args: {bin_id: 20380}
        reasoning: Get each report's due date, delay and status.
      - tool: list_tariffs
        args: {district_id: 42163}
        pick: {where: {status: adopted}, max: valid_from}
        reasoning: The newest tariff is only a draft, so take the latest adopted one.
      - tool: list_rates
        args: {tariff_id: 13635}
        pick: {where: {waste_type: residual, litres: 360}}
        reasoning: Find the fee for this bin's type and size.
      - tool: credit_report
        args: {report_id: 34693, amount: 10.56}
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 35112, amount: 21.12}
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 35346, amount: 14.08}
        reasoning: Credit every qualifying report, with the days capped.
      - {tool: submit, args: {answer: 45.76}}
  - type: instructive
    note: Takes the row of list_bins with waste_type = 'organic' and status = 'active'.
    score: 0
    steps:
      - {tool: find_households, args: {address: "34 Alder Road"}, pick: {where: {status: active}}}
      - tool: list_bins
        args: {household_id: 27541}
        pick: {where: {waste_type: organic, status: active}}
      - {tool: list_late_reports, args: {bin_id: 20982}}
      - tool: list_tariffs
        args: {district_id: 42163}
        pick: {where: {status: adopted}, max: valid_from}
      - tool: list_rates
        args: {tariff_id: 13635}
        pick: {where: {waste_type: residual, litres: 140}}
      - {tool: credit_report, args: {report_id: 35691, amount: 5.28}}
      - {tool: submit, args: {answer: 5.28}}

rubric:
  - id: credits_issued
    check: state
    weight: 0.3
    sql: |-
      SELECT report_id, ROUND(amount, 2) FROM credits ORDER BY 1
    expect: [[34693, 10.56], [35112, 21.12], [35346, 14.08], [35918, 5.36], [38169, 12.06]]
  - id: reports_marked
    check: state
    weight: 0.3
    sql: |-
      SELECT id FROM reports WHERE bin_id = 20380 AND status = 'credited' ORDER BY id
    expect: [[34693], [35112], [35346]]
  - {id: right_answer, check: answer, weight: 0.3, expect: 45.76}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance: {model: model-written, prompt_version: d9ab5d73, seed: 0, case: 1}
