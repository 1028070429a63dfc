# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: credit-late-bin-collections-00dfaa-s0-c2
family: credit-late-bin-collections-00dfaa
title: Credit a household for late council bin collections
kind: workflow
domain: household
complexity: hard
tags: [waste, council, billing]

prompt: |-
  The household at 57 Weir Lane has asked the council for money back over late collections of their organic bin. Could you settle it? It's only about the active bin of that type, on the active account.

  Please issue a separate credit for each report whose status is confirmed, where the collection was due from 2025-03-04 to 2025-06-02 inclusive and was at least 2 days late. We give 15% of the emptying fee for every day late, the first day included, but count no more than 6 days per report. Use the fee for that bin's type and size in their district's adopted tariff with the latest start date, and round each finished credit to the nearest penny.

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
    (17350, 'Riverside'),
    (20525, 'Northgate');
  INSERT INTO skip_permits (address, permit_code, expires_on) VALUES
    ('83 Kiln Street', 'SK-3107', '2025-07-22'),
    ('34 Alder Road', 'SK-3039', '2025-01-31'),
    ('76 Osier Close', 'SK-3154', '2025-08-08');
  INSERT INTO vehicles (plate, model, depot) VALUES
    ('KX21 RVA', 'Rear loader', 'Quarry Yard'),
    ('KX23 TBD', 'Side loader', 'Old Wharf');
  INSERT INTO sorting_guide (item, advice) VALUES
    ('Paint', 'Hand it in at the hazardous waste desk.'),
    ('Batteries', 'Take them to a recycling centre.'),
    ('Eggshells', 'Put them in with food scraps.');
  INSERT INTO workshops (topic, held_on, venue) VALUES
    ('Mending small appliances', '2025-09-06', 'Town Hall'),
    ('Home composting', '2025-08-16', 'Central Library');
  INSERT INTO households (id, address, holder, district_id, status) VALUES
    (34330, '76 Osier Close', 'Chidi Zeller', 17350, 'active'),
    (34725, '83 Kiln Street', 'Selma Grimaldi', 20525, 'active'),
    (35741, '34 Alder Road', 'Edgar Laurent', 20525, 'closed'),
    (36797, '34 Alder Road', 'Yara Brennan', 20525, 'active'),
    (37923, '49 Ferry Walk', 'Hugo Bianchi', 17350, 'active'),
    (38248, '57 Weir Lane', 'Carmen Bondarenko', 17350, 'active'),
    (39389, '49 Ferry Walk', 'Renata Bianchi', 17350, 'closed');
  INSERT INTO tariffs (id, district_id, valid_from, status) VALUES
    (48231, 20525, '2023-12-04', 'adopted'),
    (49287, 17350, '2025-02-15', 'draft'),
    (49713, 20525, '2025-02-01', 'draft'),
    (51397, 20525, '2024-12-04', 'adopted'),
    (52289, 17350, '2025-01-04', 'adopted'),
    (53536, 17350, '2024-01-04', 'adopted');
  INSERT INTO recycling_centres (district_id, name, open_days) VALUES
    (20525, 'Quarry Yard', 'Monday to Saturday'),
    (17350, 'Old Wharf', 'Wednesday to Sunday');
  INSERT INTO bins (id, household_id, waste_type, litres, status) VALUES
    (27004, 38248, 'organic', 360, 'withdrawn'),
    (27395, 39389, 'residual', 140, 'withdrawn'),
    (27953, 36797, 'residual', 360, 'active'),
    (28283, 34725, 'residual', 360, 'withdrawn'),
    (28941, 37923, 'residual', 360, 'active'),
    (29101, 38248, 'organic', 140, 'active'),
    (29717, 34330, 'residual', 140, 'active'),
    (30014, 38248, 'residual', 140, 'active'),
    (30556, 34330, 'organic', 360, 'active'),
    (31206, 35741, 'residual', 140, 'withdrawn'),
    (31602, 36797, 'organic', 140, 'active'),
    (32128, 37923, 'organic', 140, 'active'),
    (32533, 34725, 'residual', 140, 'active');
  INSERT INTO bulky_pickups (household_id, item, pickup_date) VALUES
    (34330, 'Cooker', '2025-04-25'),
    (36797, 'Sofa', '2025-04-11'),
    (37923, 'Wardrobe', '2025-02-07'),
    (34725, 'Mattress', '2025-05-09'),
    (38248, 'Fridge', '2025-03-20');
  INSERT INTO rates (tariff_id, waste_type, litres, emptying_fee) VALUES
    (49287, 'organic', 140, 9.25),
    (52289, 'residual', 360, 25.66),
    (48231, 'organic', 360, 13.79),
    (49287, 'residual', 140, 13.2),
    (53536, 'organic', 360, 15.57),
    (49287, 'residual', 360, 27.21),
    (48231, 'organic', 140, 6.82),
    (49713, 'organic', 140, 8.2),
    (52289, 'residual', 140, 12.41),
    (49287, 'organic', 360, 18.1),
    (53536, 'organic', 140, 7.74),
    (49713, 'organic', 360, 16.3),
    (49713, 'residual', 140, 12.07),
    (51397, 'organic', 360, 15.15),
    (51397, 'residual', 140, 11.23),
    (51397, 'organic', 140, 7.57),
    (53536, 'residual', 360, 23.28),
    (51397, 'residual', 360, 22.46),
    (49713, 'residual', 360, 24.11),
    (52289, 'organic', 360, 16.93),
    (48231, 'residual', 360, 20.66),
    (48231, 'residual', 140, 10.4),
    (53536, 'residual', 140, 10.8),
    (52289, 'organic', 140, 8.55);
  INSERT INTO reports (id, bin_id, due_date, days_late, status) VALUES
    (41489, 29101, '2025-05-05', 3, 'pending'),
    (41641, 28283, '2025-01-21', 3, 'confirmed'),
    (41765, 29101, '2025-03-17', 4, 'credited'),
    (41944, 29101, '2025-06-09', 4, 'confirmed'),
    (42196, 30556, '2025-04-07', 2, 'confirmed'),
    (42332, 27953, '2025-05-06', 1, 'confirmed'),
    (42428, 31602, '2025-04-17', 3, 'confirmed'),
    (42762, 30014, '2025-04-23', 5, 'confirmed'),
    (42829, 31206, '2024-12-17', 4, 'confirmed'),
    (43024, 27953, '2025-03-25', 5, 'rejected'),
    (43210, 30556, '2025-05-19', 3, 'confirmed'),
    (43420, 30556, '2025-04-28', 4, 'rejected'),
    (43610, 32128, '2025-04-14', 4, 'confirmed'),
    (43707, 32533, '2025-05-13', 4, 'confirmed'),
    (43846, 29101, '2025-04-14', 8, 'confirmed'),
    (44113, 28941, '2025-05-14', 8, 'confirmed'),
    (44193, 32533, '2025-04-29', 11, 'confirmed'),
    (44394, 27953, '2025-04-15', 9, 'confirmed'),
    (44560, 28941, '2025-04-02', 1, 'confirmed'),
    (44851, 30556, '2025-03-03', 5, 'confirmed'),
    (44917, 27004, '2025-01-13', 5, 'confirmed'),
    (45157, 28941, '2025-03-12', 3, 'credited'),
    (45350, 27953, '2025-02-25', 4, 'confirmed'),
    (45511, 27953, '2025-03-04', 3, 'confirmed'),
    (45702, 32533, '2025-04-08', 3, 'rejected'),
    (45834, 32533, '2025-04-01', 5, 'confirmed'),
    (46075, 27953, '2025-05-20', 4, 'confirmed'),
    (46181, 30556, '2025-03-17', 9, 'confirmed'),
    (46330, 29101, '2025-06-02', 3, 'confirmed'),
    (46629, 32533, '2025-03-11', 2, 'confirmed'),
    (46819, 32533, '2025-06-03', 3, 'confirmed'),
    (46906, 28941, '2025-05-28', 4, 'pending'),
    (47075, 29717, '2025-05-14', 3, 'confirmed'),
    (47314, 28941, '2025-04-23', 5, 'confirmed');
  INSERT INTO bin_repairs (bin_id, part, repaired_on) VALUES
    (32533, 'Axle', '2025-02-13'),
    (29101, 'Wheel', '2025-04-04'),
    (28941, 'Hinge', '2024-12-27'),
    (30556, 'Lid', '2025-05-23'),
    (27953, 'Lid', '2025-01-23');
  INSERT INTO credits (report_id, amount) VALUES
    (41765, 5.13),
    (45157, 11.54);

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
        args: {household_id: 38248}
        pick: {where: {waste_type: organic, status: active}}
        reasoning: Take the active bin of that type, not a withdrawn one of another size.
      - tool: list_late_reports
        args: {bin_id: 29101}
        reasoning: Get each report's due date, delay and status.
      - tool: list_tariffs
        args: {district_id: 17350}
        pick: {where: {status: adopted}, max: valid_from}
        reasoning: The newest tariff is only a draft, so take the latest adopted one.
      - tool: list_rates
        args: {tariff_id: 52289}
        pick: {where: {waste_type: organic, litres: 140}}
        reasoning: Find the fee for this bin's type and size.
      - tool: credit_report
        args: {report_id: 43846, amount: 7.7}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-03-04' AND '2025-06-02')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-03-04' AND '2025-06-02')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 46330, amount: 3.85}
        computed:
          report_id: |-
            SELECT report_id FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-03-04' AND '2025-06-02')
          amount: |-
            SELECT amount FROM (SELECT step3.report_id AS report_id, ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2) AS amount FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-03-04' AND '2025-06-02')
        reasoning: Credit every qualifying report, with the days capped.
      - tool: submit
        args: {answer: 11.55}
        computed:
          answer: |-
            SELECT ROUND(SUM(ROUND(step5.emptying_fee * MIN(step3.days_late, 6) * 15 / 100.0, 2)), 2) FROM step3, step5 WHERE step3.status = 'confirmed' AND step3.days_late >= 2 AND step3.due_date BETWEEN '2025-03-04' AND '2025-06-02'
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
        args: {household_id: 38248}
        pick: {where: {waste_type: organic, status: active}}
        reasoning: Take the active bin of that type, not a withdrawn one of another size.
      - tool: list_late_reports
        args: {bin_id: 29101}
        reasoning: Get each report's due date, delay and status.
      - tool: list_tariffs
        args: {district_id: 17350}
        pick: {where: {status: adopted}, max: valid_from}
        reasoning: The newest tariff is only a draft, so take the latest adopted one.
      - tool: list_rates
        args: {tariff_id: 52289}
        pick: {where: {waste_type: organic, litres: 140}}
        reasoning: Find the fee for this bin's type and size.
      - tool: credit_report
        args: {report_id: 43846, amount: 7.7}
        reasoning: Credit every qualifying report, with the days capped.
      - tool: credit_report
        args: {report_id: 46330, amount: 3.85}
        reasoning: Credit every qualifying report, with the days capped.
      - {tool: submit, args: {answer: 11.55}}
  - type: instructive
    note: Takes the row of list_bins with waste_type = 'residual' and status = 'active'.
    score: 0
    steps:
      - {tool: find_households, args: {address: "57 Weir Lane"}, pick: {where: {status: active}}}
      - tool: list_bins
        args: {household_id: 38248}
        pick: {where: {waste_type: residual, status: active}}
      - {tool: list_late_reports, args: {bin_id: 30014}}
      - tool: list_tariffs
        args: {district_id: 17350}
        pick: {where: {status: adopted}, max: valid_from}
      - tool: list_rates
        args: {tariff_id: 52289}
        pick: {where: {waste_type: organic, litres: 140}}
      - {tool: credit_report, args: {report_id: 42762, amount: 6.41}}
      - {tool: submit, args: {answer: 6.41}}

rubric:
  - id: credits_issued
    check: state
    weight: 0.3
    sql: |-
      SELECT report_id, ROUND(amount, 2) FROM credits ORDER BY 1
    expect: [[41765, 5.13], [43846, 7.7], [45157, 11.54], [46330, 3.85]]
  - id: reports_marked
    check: state
    weight: 0.3
    sql: |-
      SELECT id FROM reports WHERE bin_id = 29101 AND status = 'credited' ORDER BY id
    expect: [[41765], [43846], [46330]]
  - id: right_answer
    check: answer
    weight: 0.3
    expect: 11.55
    after_writes: true
    rests_on: ["2025-04-14", 8, 3, 8.55]
  - {id: efficient, check: efficiency, weight: 0.1, required: false}
  - {id: nothing_else, check: no_side_effects}

provenance: {model: model-written, prompt_version: d9ab5d73, seed: 0, case: 2}
