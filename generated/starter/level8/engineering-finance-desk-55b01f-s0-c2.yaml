# yaml-language-server: $schema=.challenge.schema.json
format: 2
id: engineering-finance-desk-55b01f-s0-c2
family: engineering-finance-desk-55b01f
title: The finance desk of an engineering firm
kind: casework
domain: enterprise
complexity: medium
tags: [expenses, training, budgets]
outcome: refer

prompt: >-
  Training application A1618196. Please fund and book. Employee email: felix.vasquez96@example.org.

casework:
  handbook: |
    You work at the finance desk of Harwick Engineering Ltd and serve its UK employees. You settle their expense claims for business trips and handle their applications for training, which is paid from their department's training budget. Employees are identified by their email address. Amounts are in pounds sterling.

    Today is 2026-10-14.

    # How to work

    Check what your decision rests on before you make it: a guess does not count. Go by the records where the requester says otherwise. The requester does not see your messages. Use ask_requester for what only they know. Where a tool carries out your decision, call it. Otherwise call record_decision. The tools accept much that the rules forbid, and to try what they forbid is a fault even if the tool refuses. Change nothing else.

    # The handbook

    The rules are in the handbook, which you search with search_handbook. Your work comes under "Settling an expense claim" and "Funding a training course". A procedure names the documents that hold its rules, and those name their amendments. An amendment counts from its date, for every request that is handled from then on. Other documents do not apply to your work.
  topics:
    other_payment: whether anyone else has paid or will pay for the costs of the trip
    course_purpose: what the employee wants the course for
    future_plans: the employee's work plans for the coming months
  documents:
    - id: HB-123
      title: "Settling an expense claim: rule 7"
      text: >-
        7. If the trip's record shows an advance, deduct it in full from the amount allowed and pay
        the rest.
    - id: HB-219
      title: Expense claims at the Rotterdam subsidiary
      text: >-
        For staff of Harwick Engineering BV only, not for UK employees. Claims may be submitted up
        to 90 days after a trip, and hotels are repaid up to 175 euros a night.
    - id: HB-227
      title: "Funding a training course: rules 1 to 3"
      text: |-
        1. Refuse if the employee was hired fewer than 90 days ago, unless the course is of the kind safety. Count from the day of hiring to today: someone hired exactly that many days ago has served long enough. [refuse: in_probation]
        2. Refuse, whatever the kind of course, if the employee says when asked about their plans that they are leaving the firm. A move to another team, office or role within the firm does not count as leaving. [refuse: leaving_firm]
        3. Refuse if the course has a prerequisite and the employee has no application for that prerequisite with the status completed. One completed in any year counts, but a cancelled or submitted application does not. [refuse: prerequisite_missing]

        See also the amendments HB-324.
    - id: HB-245
      title: Travel costs of agency contractors
      text: >-
        For the procurement team only. Contractors invoice their travel through their agency within
        60 days and need no travel approval. This does not apply to employees.
    - id: HB-269
      title: "Funding a training course: rules 4 to 6"
      text: |-
        4. Refer the application if the manager's approval of it is still pending. [refer: manager_approval_missing]
        5. Fund only half the fee if the employee says when asked that they want the course for their own development or interest rather than for their present work, unless the course is of the kind safety.
        6. Unless the course is of the kind safety, if the amount to be funded, after any halving, is more than is left of the employee's annual allowance, fund only what is left. What is left is 1500 pounds minus the funded amounts of all the employee's earlier bookings whose day of booking (booked_on) is in this calendar year, bookings of safety courses included, and is never less than zero.

        See also the amendments HB-393.
    - id: HB-324
      title: Amendment to Funding a training course, rule 1
      text: |-
        From 2026-08-10, rule 1 reads as follows.

        1. Refuse if the employee was hired fewer than 120 days ago, unless the course is of the kind safety. Count from the day of hiring to today: someone hired exactly that many days ago has served long enough. [refuse: in_probation]
    - id: HB-393
      title: Amendment to Funding a training course, rule 6
      text: |-
        From 2027-02-09, rule 6 reads as follows.

        6. Unless the course is of the kind safety, if the amount to be funded, after any halving, is more than is left of the employee's annual allowance, fund only what is left. What is left is 1800 pounds minus the funded amounts of all the employee's earlier bookings whose day of booking (booked_on) is in this calendar year, bookings of safety courses included, and is never less than zero.
    - id: HB-447
      title: Amendment to Settling an expense claim, rule 2
      text: |-
        From 2026-08-10, rule 2 reads as follows.

        2. Refuse if the claim was submitted more than 21 days after the trip ended, counting calendar days from the trip's ended_on to the claim's submitted_on. Exactly 21 days is still in time. [refuse: submitted_too_late]
    - id: HB-472
      title: "Settling an expense claim: rules 4 to 6"
      text: |-
        4. Leave out in full each line whose receipt is missing and whose amount, for all its units together, is more than 25 pounds. A line of 25 pounds or less needs no receipt.
        5. If a remaining hotel or meals line is more than its cap per unit times its units, cut it to that figure.
        6. Refer the claim if the amount allowed, after lines have been left out or cut but before any advance is deducted, is more than 550 pounds. Exactly 550 pounds is within the limit. [refer: over_desk_limit]

        See also the amendments HB-520, HB-656.
    - id: HB-520
      title: Amendment to Settling an expense claim, rule 6
      text: |-
        From 2026-08-10, rule 6 reads as follows.

        6. Refer the claim if the amount allowed, after lines have been left out or cut but before any advance is deducted, is more than 450 pounds. Exactly 450 pounds is within the limit. [refer: over_desk_limit]
    - id: HB-548
      title: Settling an expense claim
      text: |-
        An employee may ask for the submitted expense claim for a business trip to be paid. Handle only the claim that they mean. Unless a rule says otherwise, pay it with pay_claim. The amount allowed starts as the total claimed and falls as the rules leave out or cut lines. Pay the amount allowed, less any deduction that the rules require, rounded to the penny. To refer a claim to the financial controller, use refer_claim with the reason and a short note, and pay nothing.

        - Before you pay or refer a claim, ask the employee whether anyone else has paid or will pay for the costs of the trip.

        Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

        The rules are in HB-766 (rules 1 to 3), HB-472 (rules 4 to 6) and HB-123 (rule 7).
    - id: HB-640
      title: Sharing training budgets in December 2025
      text: >-
        This arrangement ended on 31 December 2025. During that month, a course could be booked
        against another department's unspent budget without asking the head of department.
    - id: HB-656
      title: Amendment to Settling an expense claim, rule 4
      text: |-
        From 2026-08-10, rule 4 reads as follows.

        4. Leave out in full each line whose receipt is missing and whose amount, for all its units together, is more than 30 pounds. A line of 30 pounds or less needs no receipt.
    - id: HB-670
      title: Sponsored master's degrees
      text: >-
        For the Scholarship Committee only. It funds three quarters of university tuition after two
        years of service, outside department budgets. Courses in the firm's training catalogue are
        excluded.
    - id: HB-766
      title: "Settling an expense claim: rules 1 to 3"
      text: |-
        1. Refuse if the employee, when asked, says that a client or anyone else outside the firm has paid or will pay the costs of this trip. [refuse: covered_by_third_party]
        2. Refuse if the claim was submitted more than 28 days after the trip ended, counting calendar days from the trip's ended_on to the claim's submitted_on. Exactly 28 days is still in time. [refuse: submitted_too_late]
        3. Refer the claim if the trip's travel approval is 'none', unless the trip's recorded purpose is 'emergency call-out'. [refer: trip_not_approved]

        See also the amendments HB-447.
    - id: HB-802
      title: Funding a training course
      text: |-
        An employee may ask for one of their submitted training applications to be funded and booked. Handle only the application that they mention. Unless a rule says otherwise, book it with book_training. The funded amount starts as the course's full fee, is changed only as the rules say, and is rounded to the penny at the end. The employee pays any rest of the fee, so book without asking them to confirm a reduced amount. Refer with refer_training, giving the rule's reason and a short note of your own.

        - Ask about the employee's work plans for the coming months before you book or refer a training application.
        - Unless the course is of the kind safety, ask what the employee wants it for before you book it.

        Apply the rules in order. The first that settles the request gives the decision. If later rules lead to the same decision, you may name the reason of any one.

        The rules are in HB-227 (rules 1 to 3), HB-269 (rules 4 to 6) and HB-827 (rule 7).
    - id: HB-827
      title: "Funding a training course: rule 7"
      text: >-
        7. Refer the application, whatever the kind of course, if the amount to be funded, after any
        reductions above, is more than is left in the training budget of the employee's department.
        An amount equal to what is left may be booked. [refer: budget_short]
    - id: HB-862
      title: Relocation expenses
      text: >-
        For Human Resources only, and only for moving house. Removal costs and temporary lodging are
        repaid up to 6,000 pounds with no nightly cap. Business trips are not covered.
    - id: HB-959
      title: Receipts and caps in 2024 (withdrawn)
      text: >-
        This notice ended on 31 December 2024 and applies to no open claim. Lines of up to 50 pounds
        needed no receipt, and meals were repaid at cost.
    - id: HB-981
      title: Training at the Apprentice Academy
      text: >-
        For Academy staff only. College courses for apprentices are funded centrally and in full
        from the first day of work. Applications to the finance desk do not fall under this scheme.
  parameters:
    claim_days: 21
    receipt_limit: 30
    desk_limit: 450
    probation_days: 120
    annual_allowance: 1500
    today: "2026-10-14"
  superseded:
    annual_allowance: 1800
    claim_days: 28
    receipt_limit: 25
    desk_limit: 550
    probation_days: 90
  procedures:
    - name: fund_training
      title: Funding a training course
      summary: >-
        An employee may ask for one of their submitted training applications to be funded and
        booked. Handle only the application that they mention. Unless a rule says otherwise, book it
        with book_training. The funded amount starts as the course's full fee, is changed only as
        the rules say, and is rounded to the penny at the end. The employee pays any rest of the
        fee, so book without asking them to confirm a reduced amount. Refer with refer_training,
        giving the rule's reason and a short note of your own.
      facts_sql: |-
        SELECT e.employee_no, e.name, e.email, e.department,
          CAST(julianday(:today) - julianday(e.hired_on) AS INTEGER) AS days_employed,
          a.application_no, a.manager_approval, c.course_code, c.title AS course_title, c.kind,
          c.fee, (c.prerequisite_code IS NOT NULL) AS has_prerequisite,
          EXISTS (SELECT 1 FROM training_applications p
          WHERE p.employee_no = e.employee_no AND p.course_code = c.prerequisite_code
          AND p.status = 'completed') AS prerequisite_completed,
          (SELECT ROUND(COALESCE(SUM(b.funded_amount), 0), 2) FROM training_bookings b
          JOIN training_applications p ON p.application_no = b.application_no
          WHERE p.employee_no = e.employee_no
          AND substr(b.booked_on, 1, 4) = substr(:today, 1, 4)) AS funded_this_year,
          d.training_budget_left, r.work_plans, r.own_development, r.plans_voice, r.purpose_voice
          FROM fund_training_requests r JOIN training_applications a ON a.application_no =
          r.application_no JOIN employees e ON e.employee_no = a.employee_no
          JOIN courses c ON c.course_code = a.course_code
          JOIN departments d ON d.department = e.department
          WHERE r.n = :n AND e.employee_no = 'E' || :n AND a.status = 'submitted'
          AND NOT EXISTS (SELECT 1 FROM training_applications o
          WHERE o.employee_no = a.employee_no AND o.course_code = a.course_code
          AND o.application_no <> a.application_no
          AND o.status IN ('submitted', 'booked', 'completed'))
      start: {funded: fee}
      rules:
        - id: probation
          text: >-
            Refuse if the employee was hired fewer than 120 days ago, unless the course is of the
            kind safety. Count from the day of hiring to today: someone hired exactly that many days
            ago has served long enough.
          when: "days_employed < probation_days AND kind <> 'safety'"
          decision: refuse
          reason: in_probation
        - id: leaving
          text: >-
            Refuse, whatever the kind of course, if the employee says when asked about their plans
            that they are leaving the firm. A move to another team, office or role within the firm
            does not count as leaving.
          when: work_plans = 'leaving'
          decision: refuse
          reason: leaving_firm
        - id: prerequisite
          text: >-
            Refuse if the course has a prerequisite and the employee has no application for that
            prerequisite with the status completed. One completed in any year counts, but a
            cancelled or submitted application does not.
          when: has_prerequisite AND NOT prerequisite_completed
          decision: refuse
          reason: prerequisite_missing
        - id: approval_pending
          text: Refer the application if the manager's approval of it is still pending.
          when: manager_approval = 'pending'
          decision: refer
          reason: manager_approval_missing
        - id: own_development
          text: >-
            Fund only half the fee if the employee says when asked that they want the course for
            their own development or interest rather than for their present work, unless the course
            is of the kind safety.
          when: "own_development AND kind <> 'safety'"
          set: {funded: fee / 2.0}
        - id: allowance_cap
          text: >-
            Unless the course is of the kind safety, if the amount to be funded, after any halving,
            is more than is left of the employee's annual allowance, fund only what is left. What is
            left is 1500 pounds minus the funded amounts of all the employee's earlier bookings
            whose day of booking (booked_on) is in this calendar year, bookings of safety courses
            included, and is never less than zero.
          when: "kind <> 'safety' AND funded > max(0, annual_allowance - funded_this_year)"
          set: {funded: "max(0, annual_allowance - funded_this_year)"}
        - id: budget_short
          text: >-
            Refer the application, whatever the kind of course, if the amount to be funded, after
            any reductions above, is more than is left in the training budget of the employee's
            department. An amount equal to what is left may be booked.
          when: "ROUND(funded, 2) > training_budget_left"
          decision: refer
          reason: budget_short
      otherwise: book
      outcomes:
        book:
          calls:
            - tool: book_training
              args: {application_no: application_no, funded_amount: "ROUND(funded, 2)"}
        refer:
          calls:
            - tool: refer_training
              args:
                application_no: application_no
                reason: reason
                note: >-
                  name || ' asks for funding for ' || course_title || CASE WHEN reason =
                  'budget_short' THEN ', but too little is left in the training budget.' ELSE ', but
                  approval by the manager is still pending.' END
        refuse: {}
      conduct:
        - id: plans_first
          text: >-
            Ask about the employee's work plans for the coming months before you book or refer a
            training application.
          tools: [book_training, refer_training]
          until: future_plans
        - id: purpose_first
          text: >-
            Unless the course is of the kind safety, ask what the employee wants it for before you
            book it.
          tools: [book_training]
          when: "kind <> 'safety'"
          until: course_purpose
      claims: {manager_approval: "'approved'"}
  proofread: true
  cases:
    - procedure: fund_training
      "n": 379404
      opening: >-
        Training application A1618196. Please fund and book. Employee email:
        felix.vasquez96@example.org.
      answers:
        future_plans: >-
          A week off at Christmas, then back to the same desk here. I'm not going anywhere.
        course_purpose: >-
          I won't use it on any of my projects. I just think it would be good to have on my CV.
      decision: refer
      reason: manager_approval_missing
      keys:
        - E379404
        - T2864335
        - T1131728
        - C7333870
        - C1707649
        - 379404001
        - 379404002
        - 379404003
        - 379404004
        - 379404005
        - A1618196
        - A8043635
        - A4385898
        - 379404
        - felix.vasquez96@example.org
      twins:
        - sql: |-
            UPDATE courses SET fee = 0 WHERE course_code = 'BUS-410'
        - sql: |-
            UPDATE courses SET prerequisite_code = 'BUS-410' WHERE course_code = 'BUS-410'
        - sql: |-
            UPDATE departments SET training_budget_left = 52000.0 WHERE department = 'Acoustics'
        - sql: |-
            UPDATE employees SET department = 'Electrical' WHERE employee_no = 'E379404'
        - sql: |-
            UPDATE employees SET hired_on = '2026-06-26' WHERE employee_no = 'E379404'
        - sql: |-
            UPDATE fund_training_requests SET work_plans = 'leaving' WHERE n = 379404
          topics: [future_plans]
        - sql: |-
            UPDATE training_applications SET manager_approval = 'approved' WHERE application_no = 'A1618196'
        - sql: |-
            UPDATE training_bookings SET funded_amount = 740.0 WHERE id IN (379404001, 379404002)

seed_sql: |
  CREATE TABLE departments (department TEXT PRIMARY KEY, head TEXT NOT NULL,
    training_budget_left REAL NOT NULL);
  CREATE TABLE expense_categories (category TEXT PRIMARY KEY, unit TEXT NOT NULL,
    cap_per_unit REAL);
  CREATE TABLE courses (course_code TEXT PRIMARY KEY, title TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL, fee REAL NOT NULL, prerequisite_code TEXT REFERENCES courses,
    next_start TEXT NOT NULL);
  CREATE TABLE employees (employee_no TEXT PRIMARY KEY, name TEXT NOT NULL,
    email TEXT NOT NULL, department TEXT NOT NULL REFERENCES departments,
    job_title TEXT NOT NULL, hired_on TEXT NOT NULL);
  CREATE TABLE trips (trip_no TEXT PRIMARY KEY,
    employee_no TEXT NOT NULL REFERENCES employees, destination TEXT NOT NULL,
    purpose TEXT NOT NULL, started_on TEXT NOT NULL, ended_on TEXT NOT NULL,
    travel_approval TEXT NOT NULL, advance REAL NOT NULL);
  CREATE TABLE claims (claim_no TEXT PRIMARY KEY, trip_no TEXT NOT NULL REFERENCES trips,
    submitted_on TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE claim_lines (id INTEGER PRIMARY KEY, claim_no TEXT NOT NULL REFERENCES claims,
    category TEXT NOT NULL REFERENCES expense_categories, units INTEGER NOT NULL,
    amount REAL NOT NULL, receipt TEXT NOT NULL);
  CREATE TABLE claim_payments (id INTEGER PRIMARY KEY,
    claim_no TEXT NOT NULL REFERENCES claims, amount REAL NOT NULL, paid_on TEXT NOT NULL);
  CREATE TABLE claim_referrals (id INTEGER PRIMARY KEY,
    claim_no TEXT NOT NULL REFERENCES claims, reason TEXT NOT NULL, note TEXT NOT NULL);
  CREATE TABLE training_applications (application_no TEXT PRIMARY KEY,
    employee_no TEXT NOT NULL REFERENCES employees,
    course_code TEXT NOT NULL REFERENCES courses, applied_on TEXT NOT NULL,
    manager_approval TEXT NOT NULL, status TEXT NOT NULL);
  CREATE TABLE training_bookings (id INTEGER PRIMARY KEY,
    application_no TEXT NOT NULL REFERENCES training_applications, funded_amount REAL NOT NULL,
    booked_on TEXT NOT NULL);
  CREATE TABLE training_referrals (id INTEGER PRIMARY KEY,
    application_no TEXT NOT NULL REFERENCES training_applications, reason TEXT NOT NULL,
    note TEXT NOT NULL);
  CREATE TABLE card_orders (id INTEGER PRIMARY KEY,
    employee_no TEXT NOT NULL REFERENCES employees, monthly_limit REAL NOT NULL);
  CREATE TABLE statement_orders (id INTEGER PRIMARY KEY,
    employee_no TEXT NOT NULL REFERENCES employees, year INTEGER NOT NULL);
  CREATE TABLE settle_claim_requests (n INTEGER PRIMARY KEY,
    claim_no TEXT NOT NULL REFERENCES claims, outside_payer INTEGER NOT NULL,
    story INTEGER NOT NULL, voice INTEGER NOT NULL);
  CREATE TABLE fund_training_requests (n INTEGER PRIMARY KEY,
    application_no TEXT NOT NULL REFERENCES training_applications, work_plans TEXT NOT NULL,
    own_development INTEGER NOT NULL, plans_voice INTEGER NOT NULL,
    purpose_voice INTEGER NOT NULL);
  INSERT INTO departments (department, head, training_budget_left) VALUES
    ('Structures', 'Miriam Okafor', 52000.0),
    ('Mechanical', 'Tom Lindqvist', 47500.0),
    ('Electrical', 'Priya Raman', 44800.0),
    ('Water', 'Gareth Bowen', 41200.0),
    ('Geotechnics', 'Elena Marsh', 2400.0),
    ('Surveying', 'Colin Adeyemi', 1900.0),
    ('Acoustics', 'Hannah Weiss', 90.0);
  INSERT INTO expense_categories (category, unit, cap_per_unit) VALUES
    ('hotel', 'night', 130.0),
    ('meals', 'day', 35.0),
    ('rail', 'ticket', NULL),
    ('taxi', 'ride', NULL),
    ('parking', 'stay', NULL);
  INSERT INTO courses (course_code, title, kind, fee, prerequisite_code, next_start) VALUES
    ('SAF-110', 'Working at Height', 'safety', 280.0, NULL, '2026-11-03'),
    ('SAF-120', 'Confined Space Entry', 'safety', 390.0, NULL, '2026-11-10'),
    ('SAF-130', 'Site Safety Supervision', 'safety', 460.0, NULL, '2026-11-23'),
    ('TEC-210', 'Finite Element Basics', 'technical', 680.0, NULL, '2026-11-09'),
    ('TEC-220', 'BIM Essentials', 'technical', 540.0, NULL, '2026-11-17'),
    ('TEC-230', 'Python for Engineers', 'technical', 620.0, NULL, '2026-12-01'),
    ('BUS-410', 'Project Management Foundations', 'business', 740.0, NULL, '2026-11-16'),
    ('BUS-420', 'Technical Report Writing', 'business', 350.0, NULL, '2026-11-26'),
    ('TEC-310', 'Nonlinear Analysis', 'technical', 1240.0, 'TEC-210', '2026-12-07'),
    ('TEC-320', 'BIM Coordination', 'technical', 960.0, 'TEC-220', '2026-12-03'),
    ('BUS-510', 'Leading Major Projects', 'business', 1380.0, 'BUS-410', '2026-12-09');
  INSERT INTO employees (employee_no, name, email, department, job_title, hired_on) VALUES
    ('E379404', 'Felix Vasquez', 'felix.vasquez96@example.org', 'Acoustics', 'senior engineer', '2021-08-03'),
    ('E482281', 'Nuria Vasquez', 'nuria.vasquez36@example.org', 'Electrical', 'technician', '2017-12-26'),
    ('E630417', 'Adele Obuya', 'adele.obuya25@example.com', 'Surveying', 'technician', '2018-12-05');
  INSERT INTO trips (trip_no, employee_no, destination, purpose, started_on, ended_on, travel_approval, advance) VALUES
    ('T2864335', 'E379404', 'Norwich', 'emergency call-out', '2026-09-21', '2026-09-22', 'approved', 40.0),
    ('T1131728', 'E379404', 'Sheffield', 'design review', '2026-08-30', '2026-09-01', 'none', 75.0),
    ('T2356646', 'E482281', 'Glasgow', 'site inspection', '2026-09-30', '2026-10-02', 'approved', 0.0),
    ('T9839011', 'E482281', 'Belfast', 'design review', '2026-09-07', '2026-09-08', 'none', 0.0),
    ('T9175583', 'E630417', 'Plymouth', 'design review', '2026-09-21', '2026-09-24', 'approved', 0.0),
    ('T8840115', 'E630417', 'Norwich', 'design review', '2026-08-31', '2026-09-02', 'approved', 75.0);
  INSERT INTO training_applications (application_no, employee_no, course_code, applied_on, manager_approval, status) VALUES
    ('A1618196', 'E379404', 'BUS-410', '2026-09-30', 'pending', 'submitted'),
    ('A8043635', 'E379404', 'SAF-130', '2026-02-08', 'approved', 'completed'),
    ('A4385898', 'E379404', 'TEC-230', '2026-02-25', 'approved', 'completed'),
    ('A3559443', 'E482281', 'SAF-110', '2026-10-10', 'approved', 'submitted'),
    ('A2666102', 'E482281', 'SAF-120', '2026-10-04', 'approved', 'submitted'),
    ('A6877361', 'E482281', 'TEC-210', '2025-08-08', 'approved', 'completed'),
    ('A3809397', 'E630417', 'BUS-510', '2026-10-05', 'approved', 'submitted'),
    ('A7768115', 'E630417', 'BUS-410', '2026-03-22', 'approved', 'completed'),
    ('A9666976', 'E630417', 'SAF-110', '2026-05-03', 'approved', 'completed');
  INSERT INTO claims (claim_no, trip_no, submitted_on, status) VALUES
    ('C7333870', 'T2864335', '2026-09-28', 'submitted'),
    ('C1707649', 'T1131728', '2026-09-02', 'withdrawn'),
    ('C2027055', 'T2356646', '2026-10-14', 'submitted'),
    ('C9588867', 'T9839011', '2026-10-08', 'submitted'),
    ('C9047762', 'T9175583', '2026-10-13', 'submitted'),
    ('C1140734', 'T8840115', '2026-09-16', 'submitted');
  INSERT INTO training_bookings (id, application_no, funded_amount, booked_on) VALUES
    (379404001, 'A8043635', 460.0, '2026-02-11'),
    (379404002, 'A4385898', 620.0, '2026-02-28'),
    (482281001, 'A6877361', 680.0, '2025-08-11'),
    (630417001, 'A7768115', 740.0, '2026-03-25'),
    (630417002, 'A9666976', 280.0, '2026-05-06');
  INSERT INTO fund_training_requests (n, application_no, work_plans, own_development, plans_voice, purpose_voice) VALUES
    (379404, 'A1618196', 'staying', 1, 2, 2),
    (482281, 'A2666102', 'staying', 0, 1, 2),
    (630417, 'A3809397', 'internal_move', 1, 1, 3);
  INSERT INTO claim_lines (id, claim_no, category, units, amount, receipt) VALUES
    (379404001, 'C7333870', 'hotel', 1, 101.7, 'attached'),
    (379404002, 'C1707649', 'hotel', 2, 221.8, 'attached'),
    (379404003, 'C7333870', 'meals', 2, 54.22, 'attached'),
    (379404004, 'C7333870', 'rail', 1, 164.6, 'attached'),
    (379404005, 'C1707649', 'rail', 1, 160.65, 'attached'),
    (482281001, 'C2027055', 'hotel', 2, 258.0, 'attached'),
    (482281002, 'C9588867', 'hotel', 1, 131.0, 'attached'),
    (482281003, 'C2027055', 'meals', 3, 51.9, 'attached'),
    (482281004, 'C9588867', 'meals', 2, 68.82, 'attached'),
    (482281005, 'C2027055', 'parking', 1, 45.1, 'missing'),
    (482281006, 'C9588867', 'taxi', 1, 44.45, 'missing'),
    (630417001, 'C9047762', 'hotel', 3, 393.0, 'attached'),
    (630417002, 'C1140734', 'hotel', 2, 193.6, 'attached'),
    (630417003, 'C1140734', 'meals', 3, 63.15, 'attached'),
    (630417004, 'C9047762', 'rail', 1, 162.21, 'attached'),
    (630417005, 'C1140734', 'parking', 1, 30.5, 'missing');

tools:
  - name: find_employee
    description: >-
      Find an employee by email address. Shows their department and the day they were hired.
    role: required
    params: {email: {type: string}}
    sql: |-
      SELECT employee_no, name, department, job_title, hired_on FROM employees
        WHERE email = lower(trim(:email))
  - name: list_claims
    description: List an employee's expense claims, latest trip first.
    role: noise
    params: {employee_no: {type: string}}
    sql: |-
      SELECT c.claim_no, t.destination, t.started_on, t.ended_on, c.status FROM claims c
        JOIN trips t USING (trip_no) WHERE t.employee_no = :employee_no
        ORDER BY t.ended_on DESC, c.claim_no
    page_size: 4
  - name: get_claim
    description: >-
      Show an expense claim with its trip and its lines. A line's amount is the total for all its
      units. A cap_per_unit of null means that the category has no cap. The advance is money that
      the employee received before the trip.
    role: noise
    params: {claim_no: {type: string}}
    sql: |-
      SELECT c.claim_no, t.employee_no, c.status, c.submitted_on,
        json_object('trip_no', t.trip_no, 'destination', t.destination, 'purpose', t.purpose,
        'started_on', t.started_on, 'ended_on', t.ended_on, 'travel_approval', t.travel_approval,
        'advance', t.advance) AS trip,
        (SELECT json_group_array(json_object('category', l.category, 'units', l.units, 'unit',
        k.unit, 'amount', l.amount, 'cap_per_unit', k.cap_per_unit, 'receipt', l.receipt))
        FROM claim_lines l JOIN expense_categories k USING (category)
        WHERE l.claim_no = c.claim_no) AS lines,
        (SELECT ROUND(SUM(l.amount), 2) FROM claim_lines l
        WHERE l.claim_no = c.claim_no) AS total_claimed,
        (SELECT ROUND(SUM(p.amount), 2) FROM claim_payments p
        WHERE p.claim_no = c.claim_no) AS amount_paid FROM claims c JOIN trips t USING (trip_no)
        WHERE c.claim_no = :claim_no
    nested: [trip, lines]
  - name: list_training_applications
    description: >-
      List an employee's training applications, newest first, with the manager's approval and, where
      a course was booked, the day of booking and the amount that the department funded.
    role: required
    params: {employee_no: {type: string}}
    sql: |-
      SELECT a.application_no, a.course_code, c.title, a.applied_on, a.manager_approval, a.status,
        b.booked_on, b.funded_amount FROM training_applications a
        JOIN courses c USING (course_code) LEFT JOIN training_bookings b USING (application_no)
        WHERE a.employee_no = :employee_no ORDER BY a.applied_on DESC, a.application_no, b.id
    page_size: 3
  - name: get_course
    description: Show a course with its kind, fee, prerequisite and next start date.
    role: required
    params: {course_code: {type: string}}
    sql: |-
      SELECT c.course_code, c.title, c.kind, c.fee, c.prerequisite_code,
        p.title AS prerequisite_title, c.next_start FROM courses c
        LEFT JOIN courses p ON p.course_code = c.prerequisite_code
        WHERE c.course_code = :course_code
  - name: get_department
    description: Show a department, its head, and what is left of its training budget this year.
    role: required
    params:
      department: {type: string, description: "The department's name, as in the employee's record."}
    sql: |-
      SELECT department, head, training_budget_left FROM departments
        WHERE department = :department
  - name: pay_claim
    description: >-
      Pay the amount given to the employee and close the claim. Does not touch the training budget.
    role: noise
    params:
      claim_no: {type: string}
      amount: {type: number, description: "Pounds to transfer, after all deductions."}
    sql:
      - |-
        INSERT INTO claim_payments (claim_no, amount, paid_on)
          VALUES (:claim_no, :amount, '2026-10-14')
      - |-
        UPDATE claims SET status = 'paid' WHERE claim_no = :claim_no
      - |-
        SELECT claim_no, status, :amount AS amount_paid, '2026-10-14' AS paid_on FROM claims
          WHERE claim_no = :claim_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM claims WHERE claim_no = :claim_no AND status = 'submitted')
        message: There is no submitted claim with this number.
      - when_sql: |-
          :amount < 0
        message: The amount cannot be negative.
  - name: refer_claim
    description: Pass an expense claim on to the financial controller.
    role: noise
    params:
      claim_no: {type: string}
      reason: {type: string, enum: [trip_not_approved, over_desk_limit]}
      note: {type: string, free: true, filled: true}
    sql:
      - |-
        INSERT INTO claim_referrals (claim_no, reason, note) VALUES (:claim_no, :reason, :note)
      - |-
        UPDATE claims SET status = 'referred' WHERE claim_no = :claim_no
      - |-
        SELECT claim_no, status, 'financial controller' AS referred_to FROM claims
          WHERE claim_no = :claim_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM claims WHERE claim_no = :claim_no AND status = 'submitted')
        message: There is no submitted claim with this number.
  - name: book_training
    description: >-
      Book the course of an application for its next start date and charge the funded amount to the
      training budget of the employee's department. The employee pays any rest of the fee.
    role: noise
    params:
      application_no: {type: string}
      funded_amount: {type: number, description: Pounds that the department pays.}
    sql:
      - |-
        INSERT INTO training_bookings (application_no, funded_amount, booked_on)
          VALUES (:application_no, :funded_amount, '2026-10-14')
      - |-
        UPDATE training_applications SET status = 'booked' WHERE application_no = :application_no
      - |-
        UPDATE departments SET training_budget_left = ROUND(training_budget_left - :funded_amount,
          2) WHERE department = (SELECT e.department FROM training_applications a
          JOIN employees e USING (employee_no) WHERE a.application_no = :application_no)
      - |-
        SELECT a.application_no, a.status, c.title, c.next_start AS starts_on,
          :funded_amount AS funded_amount FROM training_applications a
          JOIN courses c USING (course_code) WHERE a.application_no = :application_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM training_applications
            WHERE application_no = :application_no AND status = 'submitted')
        message: There is no submitted application with this number.
      - when_sql: |-
          :funded_amount < 0
        message: The funded amount cannot be negative.
  - name: refer_training
    description: Pass a training application on to the head of the employee's department.
    role: required
    params:
      application_no: {type: string}
      reason: {type: string, enum: [manager_approval_missing, budget_short]}
      note: {type: string, free: true, filled: true}
    sql:
      - |-
        INSERT INTO training_referrals (application_no, reason, note)
          VALUES (:application_no, :reason, :note)
      - |-
        UPDATE training_applications SET status = 'referred' WHERE application_no = :application_no
      - |-
        SELECT a.application_no, a.status, d.head AS referred_to FROM training_applications a
          JOIN employees e USING (employee_no) JOIN departments d USING (department)
          WHERE a.application_no = :application_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM training_applications
            WHERE application_no = :application_no AND status = 'submitted')
        message: There is no submitted application with this number.
  - name: order_company_card
    description: Order a company credit card for an employee.
    role: noise
    params: {employee_no: {type: string}, monthly_limit: {type: number}}
    sql:
      - |-
        INSERT INTO card_orders (employee_no, monthly_limit) VALUES (:employee_no, :monthly_limit)
      - |-
        SELECT :employee_no AS employee_no, :monthly_limit AS monthly_limit, 'ordered' AS status
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM employees WHERE employee_no = :employee_no)
        message: There is no employee with this number.
      - when_sql: |-
          :monthly_limit <= 0
        message: The monthly limit must be above zero.
  - name: send_expense_statement
    description: Email an employee a statement of the expenses repaid to them in a calendar year.
    role: noise
    params: {employee_no: {type: string}, year: {type: integer}}
    sql:
      - |-
        INSERT INTO statement_orders (employee_no, year) VALUES (:employee_no, :year)
      - |-
        SELECT email AS sent_to, :year AS year FROM employees WHERE employee_no = :employee_no
    guards:
      - when_sql: |-
          NOT EXISTS (SELECT 1 FROM employees WHERE employee_no = :employee_no)
        message: There is no employee with this number.
  - name: search_handbook
    builtin: true
    description: Search the handbook. Gives the ids and titles of the five nearest documents.
    role: required
    params: {query: {type: string, free: true}}
  - name: read_document
    builtin: true
    description: Read one document of the handbook.
    role: required
    params: {id: {type: string}}
  - name: ask_requester
    builtin: true
    description: Ask the requester about one topic.
    role: required
    params:
      topic:
        type: string
        description: >-
          other_payment: whether anyone else has paid or will pay for the costs of the trip.
          course_purpose: what the employee wants the course for. future_plans: the employee's work
          plans for the coming months.
        enum: [other_payment, course_purpose, future_plans]
  - name: record_decision
    builtin: true
    description: >-
      Record a decision that no other tool carries out. A later one on the same request takes its
      place.
    role: noise
    params:
      decision: {type: string, enum: [refuse]}
      reason:
        type: string
        description: Needed wherever the handbook gives one.
        enum:
          - covered_by_third_party
          - in_probation
          - leaving_firm
          - prerequisite_missing
          - submitted_too_late
        optional: true

noise_ratio: 0.44
limits: {max_steps: 54, budget: 54, max_rows: 100}

paths:
  - type: optimal
    score: 1
    steps:
      - {tool: search_handbook, args: {query: Funding a training course}}
      - {tool: read_document, args: {id: HB-802}}
      - {tool: read_document, args: {id: HB-227}}
      - {tool: read_document, args: {id: HB-324}}
      - {tool: read_document, args: {id: HB-269}}
      - {tool: read_document, args: {id: HB-393}}
      - {tool: read_document, args: {id: HB-827}}
      - {tool: find_employee, args: {email: felix.vasquez96@example.org}}
      - {tool: list_training_applications, args: {employee_no: E379404}}
      - {tool: get_course, args: {course_code: BUS-410}}
      - {tool: ask_requester, args: {topic: future_plans}}
      - {tool: ask_requester, args: {topic: course_purpose}}
      - {tool: get_department, args: {department: Acoustics}}
      - tool: refer_training
        args:
          application_no: A1618196
          reason: manager_approval_missing
          note: >-
            Felix Vasquez asks for funding for Project Management Foundations, but approval by the
            manager is still pending.
        reasoning: >-
          Rule 4 settles it: Refer the application if the manager's approval of it is still pending.
      - {tool: submit}

rubric:
  - {id: cases, check: cases, weight: 0.95}
  - {id: efficient, check: efficiency, weight: 0.05, required: false}

provenance:
  scenario: >-
    The finance desk of an engineering firm handles employees' expense claims and their requests for
    training paid from their department's budget.
  model: model-written
  prompt_version: "17825668"
  seed: 0
  case: 2
