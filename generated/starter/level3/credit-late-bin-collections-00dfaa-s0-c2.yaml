# yaml-language-server: $schema=.challenge.schema.json
format: 1
id: credit-late-bin-collections-00dfaa-s0-c2
family: credit-late-bin-collections-00dfaa
title: Credit a household for late council bin collections
kind: workflow
domain: household
complexity: hard
tags: [waste, council, billing]

prompt: |-
  The household at 57 Weir Lane has asked the council for money back over late collections of their organic bin. Could you settle it? It's only about the active bin of that type, on the active account.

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
    (33519, 'Northgate'),
    (38524, 'Riverside');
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
    (20135, '34 Alder Road', 'Graham Pell', 33519, 'closed'),
    (20683, '34 Alder Road', 'Amina Yusuf', 33519, 'active'),
    (21133, '57 Weir Lane', 'Tomasz Bielak', 38524, 'active'),
    (22793, '83 Kiln Street', 'Ruth Okafor', 33519, 'active'),
    (23304, '49 Ferry Walk', 'Colin Marsh', 38524, 'active'),
    (23705, '49 Ferry Walk', 'Edith Marsh', 38524, 'closed'),
    (25321, '76 Osier Close', 'Priya Nair', 38524, 'active');
  INSERT INTO tariffs (id, district_id, valid_from, status) VALUES
    (52812, 33519, '2024-01-01', 'adopted'),
    (53698, 33519, '2025-01-01', 'adopted'),
    (55131, 33519, '2025-03-01', 'draft'),
    (55583, 38524, '2024-02-01', 'adopted'),
    (56466, 38524, '2025-02-01', 'adopted'),
    (57494, 38524, '2025-03-15', 'draft');
  INSERT INTO recycling_centres (district_id, name, open_days) VALUES
    (33519, 'Quarry Yard', 'Monday to Saturday'),
    (38524, 'Old Wharf', 'Wednesday to Sunday');
  INSERT INTO bins (id, household_id, waste_type, litres, status) VALUES
    (45640, 20135, 'residual', 140, 'withdrawn'),
    (46123, 20683, 'residual', 360, 'active'),
    (46500, 20683, 'organic', 140, 'active'),
    (47297, 21133, 'organic', 360, 'withdrawn'),
    (47766, 21133, 'organic', 140, 'active'),
    (47922, 21133, 'residual', 140, 'active'),
    (48268, 22793, 'residual', 140, 'active'),
    (48959, 22793, 'residual', 360, 'withdrawn'),
    (49158, 23304, 'residual', 360, 'active'),
    (49963, 23304, 'organic', 140, 'active'),
    (50089, 23705, 'residual', 140, 'withdrawn'),
    (50951, 25321, 'residual', 140, 'active'),
    (51379, 25321, 'organic', 360, 'active');
  INSERT INTO bulky_pickups (household_id, item, pickup_date) VALUES
    (20683, 'Sofa', '2025-05-09'),
    (21133, 'Fridge', '2025-04-17'),
    (22793, 'Mattress', '2025-06-06'),
    (23304, 'Wardrobe', '2025-03-07'),
    (25321, 'Cooker', '2025-05-23');
  INSERT INTO rates (tariff_id, waste_type, litres, emptying_fee) VALUES
    (52812, 'residual', 140, 10.87),
    (52812, 'residual', 360, 21.59),
    (52812, 'organic', 140, 7.13),
    (52812, 'organic', 360, 14.41),
    (53698, 'residual', 140, 11.73),
    (53698, 'residual', 360, 23.47),
    (53698, 'organic', 140, 7.91),
    (53698, 'organic', 360, 15.83),
    (55131, 'residual', 140, 12.61),
    (55131, 'residual', 360, 25.19),
    (55131, 'organic', 140, 8.57),
    (55131, 'organic', 360, 17.03),
    (55583, 'residual', 140, 11.29),
    (55583, 'residual', 360, 24.33),
    (55583, 'organic', 140, 8.09),
    (55583, 'organic', 360, 16.27),
    (56466, 'residual', 140, 12.97),
    (56466, 'residual', 360, 26.81),
    (56466, 'organic', 140, 8.93),
    (56466, 'organic', 360, 17.69),
    (57494, 'residual', 140, 13.79),
    (57494, 'residual', 360, 28.43),
    (57494, 'organic', 140, 9.67),
    (57494, 'organic', 360, 18.91);
  INSERT INTO reports (id, bin_id, due_date, days_late, status) VALUES
    (27248, 45640, '2025-01-14', 4, 'confirmed'),
    (27303, 46123, '2025-03-25', 4, 'confirmed'),
    (27632, 46123, '2025-04-01', 3, 'confirmed'),
    (27714, 46123, '2025-04-22', 5, 'rejected'),
    (27972, 46123, '2025-05-13', 9, 'confirmed'),
    (28042, 46123, '2025-06-03', 1, 'confirmed'),
    (28196, 46123, '2025-06-17', 4, 'confirmed'),
    (28389, 46500, '2025-05-15', 3, 'confirmed'),
    (28536, 47297, '2025-02-10', 5, 'confirmed'),
    (28840, 47766, '2025-04-14', 4, 'credited'),
    (28930, 47766, '2025-05-12', 8, 'confirmed'),
    (29175, 47766, '2025-06-02', 3, 'pending'),
    (29372, 47766, '2025-06-30', 3, 'confirmed'),
    (29500, 47766, '2025-07-07', 4, 'confirmed'),
    (29744, 47922, '2025-05-21', 5, 'confirmed'),
    (29936, 48268, '2025-04-08', 2, 'confirmed'),
    (30113, 48268, '2025-04-29', 5, 'confirmed'),
    (30136, 48268, '2025-05-06', 3, 'rejected'),
    (30295, 48268, '2025-05-27', 11, 'confirmed'),
    (30601, 48268, '2025-06-10', 4, 'confirmed'),
    (30776, 48268, '2025-07-01', 3, 'confirmed'),
    (30896, 48959, '2025-02-18', 3, 'confirmed'),
    (31023, 49158, '2025-04-09', 3, 'credited'),
    (31187, 49158, '2025-04-30', 1, 'confirmed'),
    (31495, 49158, '2025-05-21', 5, 'confirmed'),
    (31675, 49158, '2025-06-11', 8, 'confirmed'),
    (31717, 49158, '2025-06-25', 4, 'pending'),
    (31916, 49963, '2025-05-12', 4, 'confirmed'),
    (32174, 50951, '2025-06-11', 3, 'confirmed'),
    (32393, 51379, '2025-03-31', 5, 'confirmed'),
    (32559, 51379, '2025-04-14', 9, 'confirmed'),
    (32611, 51379, '2025-05-05', 2, 'confirmed'),
    (32841, 51379, '2025-05-26', 4, 'rejected'),
    (32998, 51379, '2025-06-16', 3, 'confirmed');
  INSERT INTO bin_repairs (bin_id, part, repaired_on) VALUES
    (46123, 'Lid', '2025-02-20'),
    (47766, 'Wheel', '2025-05-02'),
    (48268, 'Axle', '2025-03-13'),
    (49158, 'Hinge', '2025-01-24'),
    (51379, 'Lid', '2025-06-20');
  INSERT INTO credits (report_id, amount) VALUES
    (28840, 5.36),
    (31023, 12.06);

tools:
  - name: close_household
    description: Close a household's account with the council waste service.
    role: noise
    cost: 2
    params: {household_id: {type: integer}}
    sql: |-
      UPDATE households SET status = 'closed' WHERE id = :household_id
  - name: list_rates
    description: List a tariff's emptying fees by waste type and bin size.
    role: required
    params: {tariff_id: {type: integer}}
    sql: |-
      SELECT waste_type, litres, emptying_fee FROM rates WHERE tariff_id = :tariff_id ORDER BY waste_type, litres
  - name: list_late_reports
    description: List the late collection reports that were filed for a bin.
    role: required
    params: {bin_id: {type: integer}}
    sql: |-
      SELECT id AS report_id, due_date, days_late, status FROM reports WHERE bin_id = :bin_id ORDER BY due_date
  - name: withdraw_bin
    description: Withdraw a bin from the council's regular collection rounds.
    role: noise
    cost: 2
    params: {bin_id: {type: integer}}
    sql: |-
      UPDATE bins SET status = 'withdrawn' WHERE id = :bin_id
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
  - name: find_households
    description: Find the household waste accounts registered at an address.
    role: required
    params: {address: {type: string}}
    sql: |-
      SELECT id AS household_id, holder, district_id, status FROM households WHERE address = :address ORDER BY id
  - name: list_tariffs
    description: List a district's waste tariffs, with their start date and status.
    role: required
    params: {district_id: {type: integer}}
    sql: |-
      SELECT id AS tariff_id, valid_from, status FROM tariffs WHERE district_id = :district_id ORDER BY valid_from
  - name: search_sorting_guide
    description: Search the sorting guide for how to dispose of a household item.
    role: noise
    params: {item: {type: string}}
    sql: |-
      SELECT item, advice FROM sorting_guide WHERE item LIKE '%' || :item || '%' ORDER BY item
  - name: list_bins
    description: List a household's bins, with their waste type, size and status.
    role: required
    params: {household_id: {type: integer}}
    sql: |-
      SELECT id AS bin_id, waste_type, litres, status FROM bins WHERE household_id = :household_id ORDER BY id
  - name: find_skip_permits
    description: Find the roadside skip permits issued for an address.
    role: noise
    params: {address: {type: string}}
    sql: |-
      SELECT permit_code, expires_on FROM skip_permits WHERE address = :address ORDER BY permit_code

noise_ratio: 0.4
limits: {max_steps: 13, budget: 15}

paths:
  - type: optimal
    score: 1
    steps:
      - tool: find_households
        args: {address: "57 Weir Lane"}
        pick: {where: {status: active}}
        reasoning: A former occupant may have a closed account at the same address.
      - tool: list_bins
        args: {household_id: 21133}
        pick: {where: {waste_type: organic, status: active}}
        reasoning: Take the active bin of that type, not a withdrawn one of another size.
      - tool: list_late_reports
        args: {bin_id: 47766}
        reasoning: Get each report's due date, delay and status.
      - tool: list_tariffs
        args: {district_id: 38524}
        pick: {where: {status: adopted}, max: valid_from}
        reasoning: The newest tariff is only a draft, so take the latest adopted one.
      - tool: list_rates
        args: {tariff_id: 56466}
        pick: {where: {waste_type: organic, litres: 140}}
        reasoning: Find the fee for this bin's type and size.
      - tool: credit_report
        args: {report_id: 28930, amount: 8.04}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 29372, amount: 4.02}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: submit
        args: {answer: 12.06}
        computed:
          answer: |-
            SELECT ROUND(SUM(ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2)), 2) FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-04-01' AND '2025-06-30'
  - type: recovery
    note: Tries find_skip_permits before find_households.
    score: 0.99
    steps:
      - {tool: find_skip_permits, args: {address: "57 Weir Lane"}}
      - tool: find_households
        args: {address: "57 Weir Lane"}
        pick: {where: {status: active}}
        reasoning: A former occupant may have a closed account at the same address.
      - tool: list_bins
        args: {household_id: 21133}
        pick: {where: {waste_type: organic, status: active}}
        reasoning: Take the active bin of that type, not a withdrawn one of another size.
      - tool: list_late_reports
        args: {bin_id: 47766}
        reasoning: Get each report's due date, delay and status.
      - tool: list_tariffs
        args: {district_id: 38524}
        pick: {where: {status: adopted}, max: valid_from}
        reasoning: The newest tariff is only a draft, so take the latest adopted one.
      - tool: list_rates
        args: {tariff_id: 56466}
        pick: {where: {waste_type: organic, litres: 140}}
        reasoning: Find the fee for this bin's type and size.
      - tool: credit_report
        args: {report_id: 28930, amount: 8.04}
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 29372, amount: 4.02}
        reasoning: Credit every qualifying report, with the days capped.
      - {tool: submit, args: {answer: 12.06}}
  - type: instructive
    note: Takes the row of list_bins with waste_type = 'residual' and status = 'active'.
    score: 0
    steps:
      - {tool: find_households, args: {address: "57 Weir Lane"}, pick: {where: {status: active}}}
      - tool: list_bins
        args: {household_id: 21133}
        pick: {where: {waste_type: residual, status: active}}
      - {tool: list_late_reports, args: {bin_id: 47922}}
      - tool: list_tariffs
        args: {district_id: 38524}
        pick: {where: {status: adopted}, max: valid_from}
      - tool: list_rates
        args: {tariff_id: 56466}
        pick: {where: {waste_type: organic, litres: 140}}
      - {tool: credit_report, args: {report_id: 29744, amount: 6.7}}
      - {tool: submit, args: {answer: 6.7}}

rubric:
  - id: credits_issued
    check: state
    weight: 0.3
    sql: |-
      SELECT report_id, ROUND(amount, 2) FROM credits ORDER BY 1
    expect: [[28840, 5.36], [28930, 8.04], [29372, 4.02], [31023, 12.06]]
  - id: reports_marked
    check: state
    weight: 0.3
    sql: |-
      SELECT id FROM reports WHERE bin_id = 47766 AND status = 'credited' ORDER BY id
    expect: [[28840], [28930], [29372]]
  - {id: right_answer, check: answer, weight: 0.3, expect: 12.06}
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance: {model: model-written, prompt_version: d9ab5d73, seed: 0, case: 2}
